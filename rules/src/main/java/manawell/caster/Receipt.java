package manawell.caster;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one cast took and caused, kept in the log so that a refund can give it back.
 *
 * @param taken the points that left her pools, by pool
 * @param cantripPool the pool whose free level-0 casting it used, if any
 * @param copy the prepared copy that it expended, if any
 * @param heldBefore for each pool whose held condition it worsened, the condition before
 * @param wearinessBefore her ordinary fatigue before, if it worsened that
 * @param drained what it drained from {@code target}, by pool
 */
public record Receipt(
        String caster,
        String castingClass,
        Map<String, Integer> taken,
        @Nullable String cantripPool,
        SpellList.@Nullable Prepared copy,
        List<String> featUses,
        Map<String, Condition> heldBefore,
        @Nullable Condition wearinessBefore,
        boolean knockedOut,
        int damage,
        long at,
        @Nullable String target,
        Map<String, Integer> drained) {

    public Receipt withDrain(String from, Map<String, Integer> amounts) {
        return new Receipt(
                caster,
                castingClass,
                taken,
                cantripPool,
                copy,
                featUses,
                heldBefore,
                wearinessBefore,
                knockedOut,
                damage,
                at,
                from,
                amounts);
    }
}
