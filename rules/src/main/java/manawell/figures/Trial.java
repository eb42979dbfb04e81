package manawell.figures;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import manawell.caster.Alterations;
import manawell.caster.ClassLevel;
import manawell.caster.Condition;
import manawell.caster.Pool;
import manawell.caster.Sheet;
import manawell.clock.Activity;
import manawell.command.RulesetSource;
import manawell.input.BadInput;
import manawell.pool.Hourly;
import manawell.pool.PoolPlan;
import manawell.pool.Recovery;
import manawell.pool.Refill;
import manawell.pool.Stretch;
import manawell.ruleset.Ruleset;
import manawell.ruleset.Rulesets;
import manawell.ruleset.Shelf;
import manawell.spell.Ability;
import manawell.spell.Game;
import manawell.value.Copy;

/** Works a ruleset's formulas for every class at every level, so that a faulty one shows before anyone plays. */
public final class Trial implements Shelf {
    private final Ruleset ruleset;

    private Trial(Ruleset ruleset) {
        this.ruleset = ruleset;
    }

    /** Reads a user's file as {@link Rulesets#resolve} does, and tries it out. */
    public static RulesetSource resolve(String file, String text, Rulesets.Parents parents) {
        return Rulesets.resolve(file, text, parents, Trial::run);
    }

    /** Complains of the first formula that fails. */
    public static void run(Ruleset ruleset) {
        run(ruleset, 18, IntStream.rangeClosed(1, 20).toArray());
        // A modifier of 0 is where a division fails.
        run(ruleset, 10, 1, 20);
    }

    private static void run(Ruleset ruleset, int score, int... levels) {
        Trial trial = new Trial(ruleset);
        Map<Ability, Integer> scores = new EnumMap<>(Ability.class);
        Arrays.stream(Ability.values()).forEach(ability -> scores.put(ability, score));
        for (Game game : Game.values()) {
            for (String name : Copy.except(
                    ruleset.classes().names(game), each -> !ruleset.classes().covers(each))) {
                for (int level : levels) {
                    Sheet sheet = Sheet.of(name, List.of(ClassLevel.of(name, level, game)), scores, null);
                    try {
                        work(Figures.of(trial, sheet, Alterations.NONE));
                    } catch (BadInput e) {
                        throw new BadInput(e.getMessage() + " (for a " + name + " of level " + level
                                + " with scores of " + score + ")");
                    }
                }
            }
        }
    }

    private static void work(Figures figures) {
        ClassFigures castingClass = figures.classes().get(0);
        for (int spellLevel = 0; spellLevel <= castingClass.highest(); spellLevel++) {
            if (castingClass.has(spellLevel)) {
                castingClass.price(spellLevel);
            }
        }
        for (PoolPlan plan : figures.pools()) {
            Pool empty = plan.holding(0);
            Stretch asleep = new Stretch(Activity.SLEEP, Condition.FATIGUED, false, false);
            for (Recovery recovery : plan.rules().recovery()) {
                if (recovery instanceof Hourly hourly) {
                    hourly.gain(plan, empty, 1);
                } else if (recovery instanceof Refill refill) {
                    refill.amount(plan, empty);
                } else {
                    recovery.next(plan, empty, 0, asleep);
                }
            }
        }
    }

    @Override
    public Ruleset main() {
        return ruleset;
    }

    @Override
    public Ruleset named(String name) {
        return ruleset;
    }
}
