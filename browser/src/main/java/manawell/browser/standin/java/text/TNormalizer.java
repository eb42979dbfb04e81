package manawell.browser.standin.java.text;

import manawell.browser.standin.BrowserMethods;

/** The browser's normalization of text. */
public final class TNormalizer {
    /** A normal form of Unicode. */
    public enum Form {
        NFD,
        NFC,
        NFKD,
        NFKC
    }

    private TNormalizer() {}

    public static String normalize(CharSequence text, Form form) {
        return BrowserMethods.normalized(text.toString(), form.name());
    }
}
