package manawell.table;

import manawell.dice.Ask;
import manawell.view.Preview;
import org.jspecify.annotations.Nullable;

/** Ends a request with a denial. It leaves the transaction, so nothing is saved. */
final class Stopped extends RuntimeException {
    final transient Denial denial;
    final transient @Nullable Preview preview;
    final transient @Nullable Ask ask;

    Stopped(Denial denial, @Nullable Preview preview, @Nullable Ask ask) {
        super(denial.code(), null, false, false);
        this.denial = denial;
        this.preview = preview;
        this.ask = ask;
    }

    Stopped(String code, String message) {
        this(new Denial(code, message, null), null, null);
    }
}
