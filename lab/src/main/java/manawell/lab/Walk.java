package manawell.lab;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import manawell.lab.States.Branch;
import manawell.lab.States.Node;
import manawell.lab.Timetable.Span;

/** Every history of a caster who follows a policy, round by round. Histories that reach the same state are merged. */
final class Walk {
    /** The most positions, each a state in a round, that one walk passes through. */
    private static final int LIMIT = Solver.LIMIT;

    private final States states;
    private final Policy policy;
    private Map<Node, Tally> present = new LinkedHashMap<>();
    private int round;
    private int positions;
    private double spellLevels;

    Walk(States states, Policy policy) {
        this.states = states;
        this.policy = policy;
        Node start = states.start();
        present.put(start, Tally.start(start.holding.condition));
    }

    /** Goes on to the end of a fight, counted from 1. */
    Walk through(int fight) {
        Timetable timetable = states.timetable();
        for (; round < fight * timetable.day().rounds(); round++) {
            Span gap = timetable.gapBefore(round);
            Map<Node, Tally> next = new LinkedHashMap<>(2 * present.size());
            for (Map.Entry<Node, Tally> entry : present.entrySet()) {
                states.within(positions++, LIMIT, "positions");
                act(gap == null ? entry.getKey() : states.after(entry.getKey(), gap), entry.getValue(), next);
            }
            present = next;
        }
        return this;
    }

    private void act(Node node, Tally tally, Map<Node, Tally> next) {
        int choice = policy.choose(node, round);
        if (choice == Choice.PASS) {
            tallyAfter(node, next).add(tally, 1, false, node.holding.condition);
            return;
        }
        for (Branch branch : states.cast(node, choice)) {
            tallyAfter(states.after(node, branch), next)
                    .add(tally, branch.chance(), branch.works(), branch.after().condition);
            if (branch.works()) {
                spellLevels += tally.weight()
                        * branch.chance()
                        * states.choices().get(choice).spellLevel();
            }
        }
    }

    private Tally tallyAfter(Node node, Map<Node, Tally> next) {
        return next.computeIfAbsent(states.after(node, states.timetable().round(round)), later -> new Tally());
    }

    /** Where she may be now. */
    Map<Node, Tally> present() {
        return present;
    }

    /** All histories so far. */
    Tally total() {
        Tally total = new Tally();
        for (Tally each : present.values()) {
            total.add(each);
        }
        return total;
    }

    double meanSpellLevels() {
        return spellLevels;
    }

    /** The one history so far in which every roll succeeds, by fight. */
    List<List<Move>> luckiest() {
        Timetable timetable = states.timetable();
        int rounds = timetable.day().rounds();
        List<List<Move>> fights = new ArrayList<>();
        List<Move> moves = new ArrayList<>();
        Node node = states.start();
        for (int each = 0; each < round; each++) {
            Span gap = timetable.gapBefore(each);
            node = gap == null ? node : states.after(node, gap);
            int number = policy.choose(node, each);
            if (number == Choice.PASS) {
                moves.add(new Move(Move.PASS, false, 0, 1, node.holding.stock.left(), node.holding.condition));
            } else {
                Choice choice = states.choices().get(number);
                Branch branch = states.cast(node, number)[0];
                node = states.after(node, branch);
                moves.add(new Move(
                        choice.spellLevel(),
                        choice.command().domain(),
                        branch.price(),
                        branch.chance(),
                        node.holding.stock.left(),
                        node.holding.condition));
            }
            node = states.after(node, timetable.round(each));
            if (moves.size() == rounds) {
                fights.add(List.copyOf(moves));
                moves.clear();
            }
        }
        return List.copyOf(fights);
    }
}
