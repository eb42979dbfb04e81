package manawell.command;

import java.util.List;
import java.util.Map;
import manawell.caster.Receipt;
import manawell.spell.Ability;
import org.jspecify.annotations.Nullable;

/** Commands for what the world and the GM do to one caster. */
public sealed interface CareCommand extends Command {
    String caster();

    /**
     * A temporary change of scores.
     *
     * @param time how long it lasts; an item may leave this out
     * @param item a worn item, which some rulesets count, at once or after a day
     */
    record Boost(String caster, Map<Ability, Integer> scores, @Nullable String time, boolean item)
            implements CareCommand {}

    /** Something that is put on her or taken off by its name alone. Boosts can only be taken off. */
    enum Ailment {
        FATIGUED,
        EXHAUSTED,
        ANTIMAGIC,
        BOOSTS
    }

    /** Fatigue, antimagic, negative levels or ability damage. */
    record Afflict(String caster, List<Ailment> ailments, int negativeLevels, Map<Ability, Integer> damage)
            implements CareCommand {}

    /** Takes those off again. */
    record Cure(String caster, List<Ailment> ailments, int negativeLevels, Map<Ability, Integer> damage)
            implements CareCommand {}

    /** A pearl of power. */
    record Pearl(String caster, int level, @Nullable String as) implements CareCommand {}

    /** The Heal check that wakes a collapsed caster; {@code bonus} is the healer's. */
    record Revive(String caster, int bonus) implements CareCommand {}

    /** The GM's correction. Under slots, {@code level} picks one spell level's. */
    record Adjust(String caster, int left, @Nullable String pool, @Nullable Integer level) implements CareCommand {}

    /** Gives back what the cast in a log entry cost. Whoever keeps the log supplies its receipt, once. */
    record Refund(long entry, Receipt receipt) implements CareCommand {
        @Override
        public String caster() {
            return receipt.caster();
        }
    }
}
