package manawell.view;

import java.util.ArrayList;
import java.util.List;
import manawell.campaign.Solo;
import manawell.caster.Condition;
import manawell.command.Cast;
import manawell.dice.Ask;
import manawell.dice.Check;
import manawell.formula.Working;
import manawell.pool.Outcome;

/**
 * A check that a cast needs.
 *
 * @param level the spell's level
 * @param chance of a pass, in percent
 * @param ifFailed her condition after a failure, which also costs {@code damage} hit points
 * @param losesSpell whether a failure loses the spell
 */
public record Risk(
        Ask.Purpose purpose,
        int level,
        Working dc,
        int bonus,
        int chance,
        Condition ifFailed,
        int damage,
        boolean losesSpell) {

    /** Found by casting with the best rolls, and again with the worst roll for each check in turn. */
    static List<Risk> of(Solo solo, Cast cast) {
        List<Ask> asks = new ArrayList<>();
        solo.cast(solo.state(), cast, ask -> {
            asks.add(ask);
            return ask.dice().highest();
        });
        List<Risk> risks = new ArrayList<>();
        for (Ask ask : asks) {
            Check check = ask.check();
            Solo.Spoken failed = solo.cast(
                    solo.state(),
                    cast,
                    each -> each.equals(ask) ? each.dice().count() : each.dice().highest());
            if (check != null && failed != null) {
                risks.add(new Risk(
                        ask.purpose(),
                        failed.casting().quote().adjusted(),
                        check.dc(),
                        check.bonus(),
                        check.chance(),
                        solo.condition(failed.state()),
                        failed.state().damage() - solo.state().damage(),
                        failed.casting().outcome() != Outcome.CAST));
            }
        }
        return List.copyOf(risks);
    }
}
