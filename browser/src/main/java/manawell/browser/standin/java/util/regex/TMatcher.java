package manawell.browser.standin.java.util.regex;

import java.util.Objects;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.stream.Stream;
import manawell.browser.standin.regex.Search;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.core.JSString;

/** The search for a {@link TPattern} in a text. The browser is shown the region alone, so its bounds are opaque. */
public final class TMatcher implements MatchResult {
    private final TPattern pattern;
    private final String text;
    private @Nullable JSString region;
    private int regionStart;
    private int regionEnd;
    /** The last match, counted from the region's start. */
    private int @Nullable [] spans;

    private int next;
    private int appended;

    TMatcher(TPattern pattern, String text) {
        this.pattern = pattern;
        this.text = text;
        regionEnd = text.length();
    }

    public static String quoteReplacement(String text) {
        return text.replace("\\", "\\\\").replace("$", "\\$");
    }

    public TMatcher reset() {
        return region(0, text.length());
    }

    public TMatcher region(int start, int end) {
        if (start < 0 || start > end || end > text.length()) {
            throw new IndexOutOfBoundsException();
        } else if (start != regionStart || end != regionEnd) {
            region = null;
        }
        regionStart = start;
        regionEnd = end;
        spans = null;
        next = 0;
        appended = 0;
        return this;
    }

    public int regionEnd() {
        return regionEnd;
    }

    public boolean matches() {
        return search(pattern.whole(), 0);
    }

    public boolean lookingAt() {
        return search(pattern.atStart(), 0);
    }

    public boolean find() {
        return search(pattern.anywhere(), next);
    }

    public boolean find(int from) {
        return reset().search(pattern.anywhere(), from);
    }

    private boolean search(Search search, int from) {
        if (region == null) {
            region = JSString.valueOf(text.substring(regionStart, regionEnd));
        }
        spans = search.spans(region, from, groupCount());
        if (spans == null) {
            return false;
        }
        next = spans[1];
        if (spans[0] == spans[1]) {
            next += end() < regionEnd ? Character.charCount(text.codePointAt(end())) : 1;
        }
        return true;
    }

    @Override
    public int groupCount() {
        return pattern.translation().groups();
    }

    @Override
    public int start() {
        return start(0);
    }

    @Override
    public int start(int group) {
        return edge(2 * group);
    }

    public int start(String name) {
        return start(pattern.translation().groupCalled(name));
    }

    @Override
    public int end() {
        return end(0);
    }

    @Override
    public int end(int group) {
        return edge(2 * group + 1);
    }

    public int end(String name) {
        return end(pattern.translation().groupCalled(name));
    }

    private int edge(int place) {
        if (spans == null) {
            throw new IllegalStateException("No match found");
        }
        return spans[place] < 0 ? -1 : regionStart + spans[place];
    }

    @Override
    public String group() {
        return text.substring(start(), end());
    }

    @Override
    public @Nullable String group(int group) {
        return start(group) < 0 ? null : text.substring(start(group), end(group));
    }

    public @Nullable String group(String name) {
        return group(pattern.translation().groupCalled(name));
    }

    public MatchResult toMatchResult() {
        TMatcher copy = new TMatcher(pattern, text);
        copy.regionStart = regionStart;
        copy.spans = spans;
        return copy;
    }

    public Stream<MatchResult> results() {
        Stream.Builder<MatchResult> all = Stream.builder();
        while (find()) {
            all.add(toMatchResult());
        }
        return all.build();
    }

    public String replaceFirst(String replacement) {
        StringBuilder result = new StringBuilder();
        return reset().find()
                ? appendReplacement(result, replacement).appendTail(result).toString()
                : text;
    }

    public String replaceAll(String replacement) {
        return replaceAll(match -> replacement);
    }

    public String replaceAll(Function<MatchResult, String> replacer) {
        StringBuilder result = new StringBuilder();
        for (reset(); find(); ) {
            appendReplacement(result, replacer.apply(this));
        }
        return appendTail(result).toString();
    }

    /** The replacement can name a group by one digit only. */
    public TMatcher appendReplacement(StringBuilder result, String replacement) {
        int matched = start();
        result.append(text, appended, matched);
        for (int at = 0; at < replacement.length(); ) {
            char letter = replacement.charAt(at++);
            if (letter == '$') {
                result.append(Objects.requireNonNullElse(group(replacement.charAt(at++) - '0'), ""));
            } else {
                result.append(letter == '\\' ? replacement.charAt(at++) : letter);
            }
        }
        appended = end();
        return this;
    }

    public StringBuilder appendTail(StringBuilder result) {
        return result.append(text, appended, text.length());
    }
}
