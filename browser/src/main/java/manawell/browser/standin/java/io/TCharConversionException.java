package manawell.browser.standin.java.io;

import java.io.IOException;

/** What Jackson throws for bytes that are no text. */
public final class TCharConversionException extends IOException {
    public TCharConversionException(String message) {
        super(message);
    }
}
