package manawell.lab;

import java.util.ArrayList;
import java.util.List;
import manawell.campaign.Solo;
import manawell.casting.Casting;
import manawell.command.Cast;
import manawell.event.Reason;
import manawell.event.Refusal;
import manawell.event.Refused;
import manawell.figures.Actor;
import manawell.figures.ClassFigures;
import manawell.figures.Figures;
import manawell.pool.PoolPlan;
import org.jspecify.annotations.Nullable;

/**
 * One way to spend a round.
 *
 * @param spellLevel with any metamagic
 */
record Choice(int spellLevel, Cast command) {
    /** The number of the choice to cast nothing. */
    static final int PASS = -1;

    /** Each spell level that her class and score allow, highest first, from her own pool and then from a domain's. */
    static List<Choice> byLevel(Solo solo) {
        Figures figures = solo.figures();
        ClassFigures castingClass = figures.classes().get(0);
        List<Choice> choices = new ArrayList<>();
        for (int level = castingClass.highest(); level >= 0; level--) {
            Cast cast = Cast.ofLevel(Casters.NAME, level);
            Refusal refusal = refusal(solo, cast);
            if (refusal == null
                    || (refusal.reason() != Reason.LEVEL_UNAVAILABLE && refusal.reason() != Reason.SCORE_TOO_LOW)) {
                choices.add(new Choice(level, cast));
                if (level > 0
                        && figures.pool(castingClass, PoolPlan.Use.DOMAIN, level)
                                .isPresent()) {
                    choices.add(new Choice(level, cast.withSource(null, true)));
                }
            }
        }
        return choices;
    }

    /** Why she could not cast this as she is now; null if she could. */
    static @Nullable Refusal refusal(Solo solo, Cast cast) {
        Actor actor = solo.actor(solo.state(), 0, ask -> 20);
        try {
            Casting.run(actor, solo.spells(), cast);
            return null;
        } catch (Refused e) {
            return e.refusal();
        }
    }
}
