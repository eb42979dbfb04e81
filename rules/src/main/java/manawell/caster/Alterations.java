package manawell.caster;

import java.util.List;
import java.util.Map;
import manawell.clock.Time;
import manawell.spell.Ability;
import manawell.value.Copy;

/** Passing changes to a caster's scores and levels, from which her figures are worked out anew. */
public record Alterations(int negativeLevels, Map<Ability, Integer> damage, List<Boost> boosts) {
    public static final Alterations NONE = new Alterations(0, Map.of(), List.of());

    /**
     * A temporary change to a score.
     *
     * @param rounds how long it still lasts; {@link Time#NEVER} for an item worn until it is taken off
     * @param item whether it comes from a worn item, which some rulesets count after a while
     * @param worn how long the item has been worn, up to {@link #LONGEST_WEAR}
     */
    public record Boost(Ability ability, int amount, int rounds, boolean item, int worn) {
        /** The longest wear that a ruleset can ask for. */
        public static final int LONGEST_WEAR = 30 * Time.DAY;

        public Boost after(int passed) {
            return new Boost(
                    ability,
                    amount,
                    rounds == Time.NEVER ? rounds : rounds - passed,
                    item,
                    item ? Math.min(worn + passed, LONGEST_WEAR) : 0);
        }
    }

    public int damageTo(Ability ability) {
        return damage.getOrDefault(ability, 0);
    }

    public Alterations withNegativeLevels(int changed) {
        return new Alterations(changed, damage, boosts);
    }

    public Alterations withDamage(Ability ability, int points) {
        return new Alterations(
                negativeLevels,
                points > 0 ? Copy.with(damage, ability, points) : Copy.without(damage, ability),
                boosts);
    }

    public Alterations withBoosts(List<Boost> changed) {
        return new Alterations(negativeLevels, damage, changed);
    }
}
