package manawell.waiting;

import java.util.List;
import manawell.caster.Spent;
import manawell.clock.Rest;
import manawell.clock.Time;
import manawell.pool.Turn;

/** What runs out by the clock alone: the day's once-only things at midnight, and the last 8 hours' spending. */
final class Days {
    private Days() {}

    static int next(Turn turn) {
        return turn.daily().doneToday().isEmpty()
                ? Time.NEVER
                : Time.until(turn.journal().now(), 0);
    }

    static void pass(Turn turn, int rounds) {
        if (Time.ofDay(turn.journal().now()) == 0 && !turn.daily().doneToday().isEmpty()) {
            turn.set(turn.daily().withDoneToday(List.of()));
        }
        if (!turn.spent().isEmpty()) {
            turn.setSpent(turn.spent().stream()
                    .filter(spent -> spent.age() + rounds < Rest.NIGHT)
                    .map(spent -> new Spent(spent.pool(), spent.amount(), spent.age() + rounds))
                    .toList());
        }
    }
}
