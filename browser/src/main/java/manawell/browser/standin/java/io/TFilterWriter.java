package manawell.browser.standin.java.io;

import java.io.Writer;

/** The base of one of Jackson's writers, which overrides the rest. */
public abstract class TFilterWriter extends Writer {
    protected final Writer out;

    protected TFilterWriter(Writer out) {
        this.out = out;
    }
}
