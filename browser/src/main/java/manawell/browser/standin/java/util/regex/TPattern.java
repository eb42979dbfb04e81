package manawell.browser.standin.java.util.regex;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import manawell.browser.standin.regex.Search;
import manawell.browser.standin.regex.Translation;
import org.jspecify.annotations.Nullable;

/** A pattern that the browser's engine runs. It is translated when it is first used. */
public final class TPattern {
    /** The methods of {@code String} compile their patterns at every call. */
    private static final Map<String, TPattern> KNOWN = new HashMap<>();

    private static final int MOST_KNOWN = 1000;

    private final String pattern;
    private final int flags;
    private @Nullable Translation translation;
    private @Nullable Search anywhere;
    private @Nullable Search atStart;
    private @Nullable Search whole;

    private TPattern(String pattern, int flags) {
        this.pattern = pattern;
        this.flags = flags;
    }

    public static TPattern compile(String pattern) {
        if (KNOWN.size() > MOST_KNOWN) {
            KNOWN.clear();
        }
        return KNOWN.computeIfAbsent(pattern, unknown -> new TPattern(pattern, 0));
    }

    public static TPattern compile(String pattern, int flags) {
        return new TPattern(pattern, flags);
    }

    public static boolean matches(String pattern, CharSequence text) {
        return compile(pattern).matcher(text).matches();
    }

    public TMatcher matcher(CharSequence text) {
        return new TMatcher(this, text.toString());
    }

    public String pattern() {
        return pattern;
    }

    @Override
    public String toString() {
        return pattern;
    }

    public Predicate<String> asPredicate() {
        return text -> matcher(text).find();
    }

    public Stream<String> splitAsStream(CharSequence text) {
        return Stream.of(split(text));
    }

    public String[] split(CharSequence text) {
        return split(text, 0);
    }

    public String[] split(CharSequence letters, int limit) {
        String text = letters.toString();
        List<String> pieces = new ArrayList<>();
        int from = 0;
        for (TMatcher gap = matcher(text); (limit <= 0 || pieces.size() < limit - 1) && gap.find(); ) {
            if (gap.end() > 0) {
                pieces.add(text.substring(from, gap.start()));
                from = gap.end();
            }
        }
        pieces.add(text.substring(from));
        while (limit == 0
                && from > 0
                && !pieces.isEmpty()
                && pieces.get(pieces.size() - 1).isEmpty()) {
            pieces.remove(pieces.size() - 1);
        }
        return pieces.toArray(new String[0]);
    }

    Translation translation() {
        if (translation == null) {
            translation = new Translation(pattern, flags);
        }
        return translation;
    }

    Search anywhere() {
        if (anywhere == null) {
            anywhere = Search.of(translation().source(), "g");
        }
        return anywhere;
    }

    Search atStart() {
        if (atStart == null) {
            atStart = Search.of(translation().source(), "y");
        }
        return atStart;
    }

    Search whole() {
        if (whole == null) {
            whole = Search.of("(?:" + translation().source() + ")$", "y");
        }
        return whole;
    }
}
