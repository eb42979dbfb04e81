package manawell.lab;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import manawell.caster.Condition;
import manawell.lab.States.Branch;
import manawell.lab.States.Clocks;
import manawell.lab.States.Holding;
import manawell.lab.States.Node;
import manawell.lab.Timetable.Span;

/**
 * Finds the play with the most expected spell levels, by working back from the end of the day. Between plays that give
 * the same it takes the one less likely to exhaust her, and then the one with the higher spell now.
 */
final class Solver {
    /** The most positions, each a state in a round, that there is room for. */
    static final int LIMIT = 8_000_000;

    /** Smaller differences are taken for rounding errors. */
    private static final double TIE = 1e-12;

    private static final double[] EMPTY = {};
    private static final double UNKNOWN = -1;

    private final States states;
    private final Timetable timetable;
    private final boolean safe;
    private final int[] numbers;
    private final int[] spellLevels;
    private final int top;

    /**
     * What the rest of the day is worth once she has acted: by rounds left, then by counters, and then for each holding
     * the expected spell levels and the chance of exhaustion.
     */
    private final double[][][] worth;

    private int positions;

    /** The figures of the choice that {@link #choose} last returned. */
    private double chosenValue;

    private double chosenRisk;

    /** It tries the {@code allowed} spells above level 0; a {@code safe} one, only where they cannot tire her. */
    Solver(States states, Predicate<Choice> allowed, boolean safe) {
        this.states = states;
        this.safe = safe;
        timetable = states.timetable();
        List<Choice> all = states.choices();
        numbers = IntStream.range(0, all.size())
                .filter(number -> all.get(number).spellLevel() > 0 && allowed.test(all.get(number)))
                .toArray();
        spellLevels = Arrays.stream(numbers)
                .map(number -> all.get(number).spellLevel())
                .toArray();
        top = spellLevels.length == 0 ? 0 : spellLevels[0];
        worth = new double[timetable.day().fights() * timetable.day().rounds()][0][];
    }

    /** Her play in the day's first so many rounds. One solver serves several ends only if the time of day is moot. */
    Policy until(int end) {
        return (node, round) -> choose(node, round, end - 1 - round);
    }

    /** The spell levels to be expected of the day's first so many rounds. */
    double value(Node start, int rounds) {
        chosenValue = 0;
        if (rounds > 0) {
            choose(start, 0, rounds - 1);
        }
        return chosenValue;
    }

    private int choose(Node node, int round, int left) {
        Clocks stirred = states.stirred(node);
        double bestValue = -1;
        double bestRisk = 0;
        int best = Choice.PASS;
        for (int choice = 0; choice <= spellLevels.length; choice++) {
            boolean passes = choice == spellLevels.length;
            int level = passes ? 0 : spellLevels[choice];
            if (!isBetter(level + top * left, 0, bestValue, bestRisk)) {
                break;
            }
            Branch[] branches = passes ? node.holding.passing : states.cast(node, numbers[choice]);
            if (branches.length == 0 || (safe && !passes && tires(branches))) {
                continue;
            }
            double value = 0;
            double risk = 0;
            for (Branch branch : branches) {
                Holding after = branch.after();
                double[] row = solved(after, passes ? node.clocks : stirred, round, left);
                value += branch.chance() * (row[2 * after.number] + (branch.works() ? level : 0));
                risk += branch.chance() * row[2 * after.number + 1];
            }
            if (isBetter(value, risk, bestValue, bestRisk)) {
                bestValue = value;
                bestRisk = risk;
                best = passes ? Choice.PASS : numbers[choice];
            }
        }
        chosenValue = bestValue;
        chosenRisk = bestRisk;
        return best;
    }

    /** The row of {@link #worth} that has this position's figures. */
    private double[] solved(Holding holding, Clocks clocks, int round, int left) {
        double[][] rows = worth[left];
        double[] row = clocks.number < rows.length ? rows[clocks.number] : EMPTY;
        return 2 * holding.number < row.length && row[2 * holding.number] != UNKNOWN
                ? row
                : solve(holding, clocks, round, left);
    }

    private double[] solve(Holding holding, Clocks clocks, int round, int left) {
        chosenValue = 0;
        chosenRisk = 0;
        if (left > 0) {
            Node later = states.after(states.node(holding, clocks), timetable.round(round));
            Span gap = timetable.gapBefore(round + 1);
            choose(gap == null ? later : states.after(later, gap), round + 1, left - 1);
        }
        double[] row = room(holding, clocks, left);
        row[2 * holding.number] = chosenValue;
        row[2 * holding.number + 1] = holding.condition.isWorseThan(Condition.FATIGUED) ? 1 : chosenRisk;
        return row;
    }

    private double[] room(Holding holding, Clocks clocks, int left) {
        int rows = worth[left].length;
        if (clocks.number >= rows) {
            worth[left] = Arrays.copyOf(worth[left], 2 * clocks.number + 1);
            Arrays.fill(worth[left], rows, worth[left].length, EMPTY);
            positions += (worth[left].length - rows) / 4;
        }
        double[] row = worth[left][clocks.number];
        int length = row.length;
        if (2 * holding.number >= length) {
            positions += States.roomFor(holding) - length / 2;
            states.within(positions, LIMIT, "positions");
            row = Arrays.copyOf(row, 2 * States.roomFor(holding));
            Arrays.fill(row, length, row.length, UNKNOWN);
            worth[left][clocks.number] = row;
        }
        return row;
    }

    private static boolean isBetter(double value, double risk, double bestValue, double bestRisk) {
        return value > bestValue + TIE || (value >= bestValue - TIE && risk < bestRisk - TIE);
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
