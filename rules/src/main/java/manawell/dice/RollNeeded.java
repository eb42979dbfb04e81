package manawell.dice;

/** Thrown by {@link Dice} that have run out. The step function turns it into an answer. */
public final class RollNeeded extends RuntimeException {
    private final transient Ask ask;

    public RollNeeded(Ask ask) {
        super(null, null, false, false);
        this.ask = ask;
    }

    public Ask ask() {
        return ask;
    }
}
