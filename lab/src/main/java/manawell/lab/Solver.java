package manawell.lab;

import java.util.Arrays;
import manawell.caster.Condition;
import manawell.lab.States.Branch;
import manawell.lab.States.Node;
import manawell.lab.Timetable.Span;

/**
 * Finds the play with the most expected spell levels, by working back from the end of the day. Between plays that give
 * the same it takes the one less likely to exhaust her, and then the one with the higher spell now.
 */
final class Solver {
    /** The most positions, each a state in a round, for one caster at one level. */
    static final int LIMIT = 5_000_000;

    /** Smaller differences are taken for rounding errors. */
    private static final double TIE = 1e-12;

    private final States states;
    private final Timetable timetable;
    private final boolean safe;
    private final int[] spellLevels;
    private final int top;
    private final Pairs positions = new Pairs();
    private double[] values = new double[64];
    private double[] risks = new double[64];
    private int[] chosen = new int[64];

    /** A {@code safe} one tries only casts that cannot leave her fatigued or worse. */
    Solver(States states, boolean safe) {
        this.states = states;
        this.safe = safe;
        timetable = states.timetable();
        spellLevels = states.choices().stream()
                .mapToInt(Choice::spellLevel)
                .filter(level -> level > 0)
                .toArray();
        top = spellLevels.length == 0 ? 0 : spellLevels[0];
        // Position 0 is the end of the day, from which nothing is gained or risked.
        positions.number(0, 0);
    }

    /** Unless the timetable is uniform, a solver serves one length of day. */
    Policy policy(int fights) {
        int end = fights * timetable.day().rounds();
        return (node, round) -> {
            int position = solved(node, round, end);
            return chosen[position];
        };
    }

    private int solved(Node node, int round, int end) {
        int known = positions.size();
        int position = positions.number(node.number, end - round);
        if (position == known) {
            states.within(position, LIMIT, "positions to choose in");
            if (position == values.length) {
                values = Arrays.copyOf(values, 2 * position);
                risks = Arrays.copyOf(risks, 2 * position);
                chosen = Arrays.copyOf(chosen, 2 * position);
            }
            solve(position, node, round, end);
        }
        return position;
    }

    private void solve(int position, Node node, int round, int end) {
        double bestValue = -1;
        double bestRisk = 0;
        int best = Choice.PASS;
        for (int choice = 0; choice <= spellLevels.length; choice++) {
            boolean passes = choice == spellLevels.length;
            int level = passes ? 0 : spellLevels[choice];
            if (!isBetter(level + top * (end - round - 1), 0, bestValue, bestRisk)) {
                break;
            }
            double value = 0;
            double risk = 0;
            if (passes) {
                int next = next(node, round, end);
                value = values[next];
                risk = isSpent(node) ? 1 : risks[next];
            } else {
                Branch[] branches = states.cast(node, choice);
                if (branches.length == 0 || (safe && tires(branches))) {
                    continue;
                }
                for (Branch branch : branches) {
                    Node after = states.after(node, branch);
                    int next = next(after, round, end);
                    value += branch.chance() * (values[next] + (branch.works() ? level : 0));
                    risk += branch.chance() * (isSpent(node) || isSpent(after) ? 1 : risks[next]);
                }
            }
            if (isBetter(value, risk, bestValue, bestRisk)) {
                bestValue = value;
                bestRisk = risk;
                best = passes ? Choice.PASS : choice;
            }
        }
        values[position] = bestValue;
        risks[position] = bestRisk;
        chosen[position] = best;
    }

    /** Her position once this round, and any gap after it, has passed. */
    private int next(Node node, int round, int end) {
        if (round + 1 == end) {
            return 0;
        }
        Node later = states.after(node, timetable.round(round));
        Span gap = timetable.gapBefore(round + 1);
        return solved(gap == null ? later : states.after(later, gap), round + 1, end);
    }

    private static boolean isBetter(double value, double risk, double bestValue, double bestRisk) {
        return value > bestValue + TIE || (value >= bestValue - TIE && risk < bestRisk - TIE);
    }

    private static boolean isSpent(Node node) {
        return node.holding.condition.isWorseThan(Condition.FATIGUED);
    }

    private static boolean tires(Branch[] branches) {
        for (Branch branch : branches) {
            if (branch.after().condition != Condition.FINE) {
                return true;
            }
        }
        return false;
    }
}
