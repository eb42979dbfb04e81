package manawell.lab;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import manawell.campaign.Solo;
import manawell.caster.CasterState;
import manawell.caster.Condition;
import manawell.casting.Casting;
import manawell.clock.Rest;
import manawell.command.Cast;
import manawell.dice.Dice;
import manawell.figures.Actor;
import manawell.figures.ClassFigures;
import manawell.input.BadInput;
import manawell.lab.Timetable.Span;
import org.jspecify.annotations.Nullable;

/**
 * The states that one caster can reach in a day, and what the rules make of each. The rules are asked once for each
 * cast from each {@link Stock}, and once for each stretch of time from each state. Belongs to one thread.
 */
final class States {
    /** The most states of one caster at one level. */
    static final int LIMIT = 250_000;

    private static final Branch[] REFUSED = {};

    /** A state: a stock and counters, by their numbers. */
    static final class Node {
        final int number;
        final Holding holding;
        private final int counters;
        private final @Nullable Node[] after;

        private Node(int number, Holding holding, int counters, int spans) {
            this.number = number;
            this.holding = holding;
            this.counters = counters;
            after = new Node[spans];
        }
    }

    /** A stock, with what is known to follow from it. */
    static final class Holding {
        final Stock stock;
        final Condition condition;
        private final int number;
        private final Branch[] @Nullable [] casts;

        private Holding(int number, Stock stock, Condition condition, int choices) {
            this.number = number;
            this.stock = stock;
            this.condition = condition;
            casts = new Branch[choices][];
        }
    }

    /** One way in which a cast can come out. */
    record Branch(double chance, Holding after, boolean works, int price) {}

    private final Solo solo;
    private final List<Choice> choices;
    private final Memory memory;
    private final Timetable timetable;
    private final Effort effort;
    private final Map<Stock, Holding> holdings = new HashMap<>();
    private final Parts<Counters> counters = new Parts<>();
    private int[] stirred = new int[0];
    private final Pairs numbers = new Pairs();
    private final List<Node> nodes = new ArrayList<>();

    States(Solo solo, List<Choice> choices, Day day, Effort effort) {
        this.solo = solo;
        this.choices = choices;
        this.effort = effort;
        memory = Memory.of(solo, day);
        timetable = new Timetable(day, memory);
    }

    List<Choice> choices() {
        return choices;
    }

    Memory memory() {
        return memory;
    }

    Timetable timetable() {
        return timetable;
    }

    Node start() {
        return node(holding(solo.state()), counters.number(new Counters(Rest.NONE, solo.state())));
    }

    CasterState state(Node node) {
        return counters.get(node.counters).with(node.holding.stock);
    }

    /** The ways in which a cast can come out, beginning with that of the highest rolls; none if it is refused. */
    Branch[] cast(Node node, int choice) {
        Branch[] known = node.holding.casts[choice];
        if (known == null) {
            known = branches(node.holding.stock.state, choices.get(choice).command());
            node.holding.casts[choice] = known;
        }
        return known;
    }

    private Branch[] branches(CasterState state, Cast command) {
        List<Branch> branches = new ArrayList<>(2);
        EveryRoll.<Solo.@Nullable Spoken>of(dice -> solo.cast(state, command, dice), (spoken, chance) -> {
            if (spoken != null) {
                Casting casting = spoken.casting();
                branches.add(new Branch(
                        chance,
                        holding(spoken.state()),
                        casting.works(command),
                        casting.quote().price().total()));
            }
        });
        return branches.toArray(REFUSED);
    }

    /** Her state once a cast has come out this way. */
    Node after(Node node, Branch branch) {
        if (node.counters >= stirred.length) {
            stirred = Arrays.copyOf(stirred, 2 * node.counters + 16);
        }
        if (stirred[node.counters] == 0) {
            Actor actor = solo.actor(state(node), 0, Dice.NONE);
            actor.turn().stir();
            stirred[node.counters] =
                    1 + counters.number(new Counters(actor.turn().rest(), actor.state()));
        }
        return node(branch.after(), stirred[node.counters] - 1);
    }

    /** Her state once a stretch of time has passed. */
    Node after(Node node, Span span) {
        Node known = node.after[span.number()];
        if (known == null) {
            CasterState state = solo.pass(state(node), span.start(), span.activity(), span.rounds());
            boolean nightInReach = memory.rest() && state.rest().untilNight() <= span.timeLeft();
            known = node(holding(state), counters.number(new Counters(nightInReach ? state.rest() : Rest.NONE, state)));
            node.after[span.number()] = known;
        }
        return known;
    }

    private Holding holding(CasterState state) {
        Stock stock = new Stock(
                state.spent().isEmpty()
                        ? state
                        : Parts.changed(state, state.pools(), state.rest(), memory.kept(state.spent())));
        Holding known = holdings.get(stock);
        if (known == null) {
            known = new Holding(holdings.size(), stock, solo.condition(state), choices.size());
            holdings.put(stock, known);
        }
        return known;
    }

    private Node node(Holding holding, int counted) {
        int number = numbers.number(holding.number, counted);
        if (number == nodes.size()) {
            within(number, LIMIT, "states");
            nodes.add(new Node(number, holding, counted, timetable.spans()));
        }
        return nodes.get(number);
    }

    /** Stops a question that is cancelled, or whose count of something has reached its limit. */
    void within(int count, int limit, String what) {
        if (count % 256 == 0) {
            effort.check();
        }
        if (count >= limit) {
            ClassFigures castingClass = solo.figures().classes().get(0);
            throw new BadInput(String.format(
                    Locale.ROOT,
                    "at level %d, %s has over %,d %s in this day, which is the lab's limit;"
                            + " ask for a shorter day, lower levels or the plan top or greedy",
                    castingClass.level(),
                    castingClass.ruleset().name(),
                    limit,
                    what));
        }
    }
}
