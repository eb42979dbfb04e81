package manawell.browser.standin;

import java.io.BufferedReader;
import java.io.StringReader;
import java.util.Locale;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.core.JSString;

/** Methods of strings that TeaVM's library lacks, or that give other answers there. */
public final class TextMethods {
    private TextMethods() {}

    /** TeaVM counts only spaces as blank. */
    @StandsInFor(String.class)
    public static boolean isBlank(String text) {
        return firstInk(text) == text.length();
    }

    /** TeaVM strips what JavaScript does, which includes spaces that do not break. */
    @StandsInFor(String.class)
    public static String strip(String text) {
        return stripLeading(stripTrailing(text));
    }

    @StandsInFor(String.class)
    public static String stripLeading(String text) {
        return text.substring(firstInk(text));
    }

    @StandsInFor(String.class)
    public static String stripTrailing(String text) {
        int end = text.length();
        while (end > 0 && Character.isWhitespace(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(0, end);
    }

    private static int firstInk(String text) {
        int at = 0;
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
        return at;
    }

    /** Manawell names only the root locale. TeaVM's WebAssembly would change the letters one by one, which is wrong for ß. */
    @StandsInFor(String.class)
    @SuppressWarnings("StringCaseLocaleUsage")
    public static String toLowerCase(String text, Locale root) {
        return isAscii(text)
                ? text.toLowerCase()
                : JSString.valueOf(text).toLowerCase().stringValue();
    }

    @StandsInFor(String.class)
    @SuppressWarnings("StringCaseLocaleUsage")
    public static String toUpperCase(String text, Locale root) {
        return isAscii(text)
                ? text.toUpperCase()
                : JSString.valueOf(text).toUpperCase().stringValue();
    }

    private static boolean isAscii(String text) {
        for (int at = 0; at < text.length(); at++) {
            if (text.charAt(at) >= 128) {
                return false;
            }
        }
        return true;
    }

    /** TeaVM compares only the small letters, of which a capital such as Σ has two. */
    @StandsInFor(String.class)
    public static boolean equalsIgnoreCase(String text, @Nullable String other) {
        if (other == null || other.length() != text.length()) {
            return false;
        }
        for (int at = 0; at < text.length(); at++) {
            if (folded(text.charAt(at)) != folded(other.charAt(at))) {
                return false;
            }
        }
        return true;
    }

    private static char folded(char letter) {
        return Character.toLowerCase(Character.toUpperCase(letter));
    }

    /** TeaVM leaves out the texts at the start that are empty. */
    @StandsInFor(value = Collectors.class, isStatic = true)
    public static Collector<CharSequence, ?, String> joining(
            CharSequence between, CharSequence before, CharSequence after) {
        return Collectors.collectingAndThen(
                Collectors.<CharSequence>toList(), texts -> before + String.join(between, texts) + after);
    }

    @StandsInFor(String.class)
    public static Stream<String> lines(String text) {
        return new BufferedReader(new StringReader(text)).lines();
    }
}
