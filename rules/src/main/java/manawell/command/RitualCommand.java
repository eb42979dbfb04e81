package manawell.command;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Commands for Bloodpower. */
public sealed interface RitualCommand extends Command {
    String caster();

    /**
     * Begins a rite, which completes as the clock moves.
     *
     * @param victimMana a caster victim's maximum, in all pools
     * @param spellLike the victim's spell-like abilities, each {@code LEVELxUSES} or {@code LEVELxwill}
     * @param psiLike the victim's psi-like abilities, each {@code POINTSxUSES} or {@code POINTSxwill}
     */
    record RitualStart(
            String caster,
            int hd,
            int con,
            int victimMana,
            List<String> spellLike,
            List<String> psiLike,
            @Nullable String as,
            boolean force)
            implements RitualCommand {}

    /** She stops by choice. */
    record RitualStop(String caster) implements RitualCommand {}

    /** Someone stops her. */
    record RitualInterrupt(String caster) implements RitualCommand {}
}
