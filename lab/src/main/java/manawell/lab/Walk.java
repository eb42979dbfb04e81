package manawell.lab;

import java.util.ArrayList;
import java.util.List;
import manawell.lab.States.Branch;
import manawell.lab.States.Node;
import manawell.lab.Timetable.Span;

/** Every history of a caster who follows a policy, round by round. Histories that reach the same state are merged. */
final class Walk {
    /** The most positions, each a state in a round, that one walk passes through. */
    private static final int LIMIT = Solver.LIMIT;

    private final States states;
    private final Policy policy;
    private Spread present = new Spread(1);
    private int round;
    private int positions;
    private double spellLevels;

    Walk(States states, Policy policy) {
        this.states = states;
        this.policy = policy;
        Node start = states.start();
        present.take(start, Tally.start(start.holding.condition));
    }

    /** Goes on to the end of a fight, counted from 1. */
    Walk through(int fight) {
        Timetable timetable = states.timetable();
        for (; round < fight * timetable.day().rounds(); round++) {
            Span gap = timetable.gapBefore(round);
            Span span = timetable.round(round);
            positions += present.size();
            states.within(positions, LIMIT, "positions");
            Spread next = new Spread(2 * present.size());
            for (int i = 0; i < present.size(); i++) {
                act(gap == null ? present.node(i) : states.after(present.node(i), gap), present.tally(i), span, next);
            }
            present = next;
        }
        return this;
    }

    private void act(Node node, Tally tally, Span span, Spread next) {
        int choice = policy.choose(node, round);
        if (choice == Choice.PASS) {
            next.take(states.after(node, span), tally);
            return;
        }
        Branch[] branches = states.cast(node, choice);
        double gain = tally.weight() * states.choices().get(choice).spellLevel();
        for (int i = branches.length - 1; i >= 0; i--) {
            Branch branch = branches[i];
            spellLevels += branch.works() ? gain * branch.chance() : 0;
            Node later = states.after(states.after(node, branch), span);
            if (i > 0) {
                next.at(later).add(tally, branch.chance(), branch.works(), branch.after().condition);
            } else {
                tally.advance(branch.chance(), branch.works(), branch.after().condition);
                next.take(later, tally);
            }
        }
    }

    /** Where she may be now. */
    Spread present() {
        return present;
    }

    /** All histories so far. */
    Tally total() {
        Tally total = new Tally();
        for (int i = 0; i < present.size(); i++) {
            total.add(present.tally(i));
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
