package manawell.table;

import manawell.command.Command;

/** What a request asks for: a command of the rules, or something that the log answers. */
public sealed interface Order {
    /** A command of the rules. */
    record Play(Command command) implements Order {}

    /** Gives back what the cast in a log entry cost. */
    record Refund(long entry) implements Order {}

    /** The orders that need no more said. */
    enum Plain implements Order {
        UNDO,
        REDO,
        STATUS
    }
}
