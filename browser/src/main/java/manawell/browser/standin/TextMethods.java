package manawell.browser.standin;

import java.io.BufferedReader;
import java.io.StringReader;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Methods of strings and patterns that TeaVM's library lacks, or that give other answers there. */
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

    /** Manawell names only the root locale, and TeaVM would look that up at every call. */
    @StandsInFor(String.class)
    @SuppressWarnings("StringCaseLocaleUsage")
    public static String toLowerCase(String text, Locale root) {
        return text.toLowerCase();
    }

    @StandsInFor(String.class)
    public static Stream<String> lines(String text) {
        return new BufferedReader(new StringReader(text)).lines();
    }

    @StandsInFor(Matcher.class)
    public static Stream<MatchResult> results(Matcher matcher) {
        return Stream.iterate(next(matcher), Objects::nonNull, last -> next(matcher));
    }

    private static @Nullable MatchResult next(Matcher matcher) {
        return matcher.find() ? matcher.toMatchResult() : null;
    }

    @StandsInFor(Matcher.class)
    @SuppressWarnings("JdkObsolete")
    public static String replaceAll(Matcher matcher, Function<MatchResult, String> replacer) {
        StringBuffer result = new StringBuffer();
        for (matcher.reset(); matcher.find(); ) {
            matcher.appendReplacement(result, replacer.apply(matcher));
        }
        return matcher.appendTail(result).toString();
    }

    @StandsInFor(Matcher.class)
    @SuppressWarnings("JdkObsolete")
    public static Matcher appendReplacement(Matcher matcher, StringBuilder result, String replacement) {
        StringBuffer piece = new StringBuffer();
        matcher.appendReplacement(piece, replacement);
        result.append(piece);
        return matcher;
    }

    @StandsInFor(Matcher.class)
    @SuppressWarnings("JdkObsolete")
    public static StringBuilder appendTail(Matcher matcher, StringBuilder result) {
        return result.append(matcher.appendTail(new StringBuffer()));
    }

    @StandsInFor(Pattern.class)
    public static Predicate<String> asPredicate(Pattern pattern) {
        return text -> pattern.matcher(text).find();
    }

    @StandsInFor(Pattern.class)
    public static Stream<String> splitAsStream(Pattern pattern, CharSequence text) {
        return Stream.of(pattern.split(text, 0));
    }
}
