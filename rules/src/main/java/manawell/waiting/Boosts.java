package manawell.waiting;

import java.util.List;
import manawell.caster.Alterations;
import manawell.caster.Alterations.Boost;
import manawell.clock.Time;
import manawell.event.Happening;
import manawell.figures.Actor;
import manawell.figures.ClassFigures;
import manawell.value.Copy;

/** Boosts running out, and worn items coming to count. */
final class Boosts {
    private Boosts() {}

    static int next(Actor actor) {
        int next = Time.NEVER;
        for (Boost boost : actor.alterations().boosts()) {
            next = Math.min(next, boost.rounds());
            for (ClassFigures each : actor.figures().classes()) {
                int counts = each.ruleset().scores().itemsAfter();
                next = boost.item() && counts != Time.NEVER && boost.worn() < counts
                        ? Math.min(next, counts - boost.worn())
                        : next;
            }
        }
        return next;
    }

    static void pass(Actor actor, int rounds) {
        Alterations before = actor.alterations();
        if (before.boosts().isEmpty()) {
            return;
        }
        boolean changes = next(actor) == rounds;
        List<Boost> older =
                before.boosts().stream().map(boost -> boost.after(rounds)).toList();
        older.stream().filter(boost -> boost.rounds() == 0).forEach(boost -> actor.journal()
                .report(Happening.BOOST_ENDED, boost.ability(), boost.amount()));
        Alterations after = before.withBoosts(Copy.except(older, boost -> boost.rounds() == 0));
        if (changes) {
            actor.alter(after);
        } else {
            actor.age(after);
        }
    }
}
