package manawell.lab;

import java.util.List;
import manawell.lab.States.Node;

/** What she does in each state. */
@FunctionalInterface
interface Policy {
    /** The number of a choice that is not refused, or {@link Choice#PASS}. Rounds count from 0 through the day. */
    int choose(Node node, int round);

    /** The first choice of at least a spell level that is not refused. */
    static Policy highestFrom(States states, int lowest) {
        List<Choice> choices = states.choices();
        return (node, round) -> {
            for (int choice = 0; choice < choices.size() && choices.get(choice).spellLevel() >= lowest; choice++) {
                if (states.cast(node, choice).length > 0) {
                    return choice;
                }
            }
            return Choice.PASS;
        };
    }
}
