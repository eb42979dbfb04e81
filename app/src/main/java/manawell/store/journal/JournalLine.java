package manawell.store.journal;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Writes and reads the lines of a journal. A line is a word and its fields, with tabs between them. JSON stands as it is,
 * since it holds no tab or line end, and other text is encoded as in a URL. A field that is null is a lone tilde.
 */
final class JournalLine {
    private static final String NULL = "~";

    private final String text;
    private int next;
    private int lineEnd = -1;

    /** A reader that stands before the first line of a text. */
    JournalLine(String text) {
        this.text = text;
    }

    /** A line of these fields, of which any text must be JSON or {@link #encoded}. */
    static String of(@Nullable Object... fields) {
        return Arrays.stream(fields)
                .map(field -> Objects.toString(field, NULL))
                .collect(Collectors.joining("\t", "", "\n"));
    }

    static @Nullable String encoded(@Nullable String text) {
        return text == null ? null : URLEncoder.encode(text, StandardCharsets.UTF_8);
    }

    /** Moves to the next line, and returns false if there is none. */
    boolean advance() {
        next = lineEnd + 1;
        lineEnd = text.indexOf('\n', next);
        if (lineEnd < 0 && next < text.length()) {
            throw new IllegalArgumentException("the last line has no end");
        }
        return lineEnd >= 0;
    }

    boolean hasField() {
        return next <= lineEnd;
    }

    /** The next field as it is written. */
    String field() {
        int tab = text.indexOf('\t', next);
        int end = tab < 0 || tab > lineEnd ? lineEnd : tab;
        String field = text.substring(next, end);
        next = end + 1;
        return field;
    }

    @Nullable
    String fieldOrNull() {
        String field = field();
        return field.equals(NULL) ? null : field;
    }

    long number() {
        return Long.parseLong(field());
    }

    String text() {
        return Objects.requireNonNull(textOrNull());
    }

    @Nullable
    String textOrNull() {
        String field = fieldOrNull();
        return field == null ? null : URLDecoder.decode(field, StandardCharsets.UTF_8);
    }
}
