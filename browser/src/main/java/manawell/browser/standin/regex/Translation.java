package manawell.browser.standin.regex;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A pattern of Java 17, written for JavaScript's flag "u". Its groups are named g1, g2 and so on. Syntax that has no
 * translation here is refused. A group inside a repeat keeps only what it caught in the last round.
 */
public final class Translation {
    private static final String LINE_END = "\\n\\r\\x85\\u2028\\u2029";
    private static final String NOT_INSIDE_CRLF = "(?!(?<=\\r)\\n)";
    private static final String WORD = "[\\p{L}\\p{Nd}\\p{Mn}_]";
    private static final String BOUNDARY = "(?:(?<=W)(?!W)|(?<!W)(?=W))".replace("W", WORD);

    private final String pattern;
    private final Map<String, Integer> names = new HashMap<>();
    private final String source;
    private int at;
    private int flags;
    private int groups;
    private int possessives;
    private boolean looksBehind;

    public Translation(String pattern, int flags) {
        this.pattern = pattern;
        this.flags = flags;
        source = choices();
        if (at < pattern.length() || (flags & ~(Pattern.CASE_INSENSITIVE | Pattern.MULTILINE | Pattern.DOTALL)) != 0) {
            throw refusal();
        }
    }

    public String source() {
        return source;
    }

    public int groups() {
        return groups;
    }

    public int groupCalled(String name) {
        Integer group = names.get(name);
        if (group == null) {
            throw new IllegalArgumentException("no group is called " + name);
        }
        return group;
    }

    private String choices() {
        StringBuilder all = new StringBuilder();
        while (at < pattern.length() && pattern.charAt(at) != ')') {
            all.append(take("|") ? "|" : repeated(atom()));
        }
        return all.toString();
    }

    private String repeated(String atom) {
        String times = take("*") ? "*" : take("+") ? "+" : take("?") ? "?" : take("{") ? "{" + upTo('}') + "}" : "";
        if (times.isEmpty()) {
            return atom;
        } else if (take("?")) {
            return times.equals("?") ? "(?:|" + atom + ")" : "(?:" + atom + ")" + times + "?";
        }
        // JavaScript's own "?" passes over a group that matches nothing.
        String greedy = times.equals("?") ? "(?:" + atom + "|)" : "(?:" + atom + ")" + times;
        if (!take("+")) {
            return greedy;
        } else if (looksBehind) {
            throw refusal();
        }
        // A lookahead gives nothing back once it has matched.
        possessives++;
        return "(?=(?<p" + possessives + ">" + greedy + "))\\k<p" + possessives + ">";
    }

    private String atom() {
        if (take("(")) {
            return group();
        } else if (take("[")) {
            return set();
        } else if (take(".")) {
            return has(Pattern.DOTALL) ? "[^]" : "[^" + LINE_END + "]";
        } else if (take("^")) {
            return has(Pattern.MULTILINE) ? "(?<![^" + LINE_END + "])(?!$)" + NOT_INSIDE_CRLF : "^";
        } else if (take("$")) {
            return NOT_INSIDE_CRLF
                    + (has(Pattern.MULTILINE) ? "(?![^" + LINE_END + "])" : "(?=(?:\\r\\n|[" + LINE_END + "])?$)");
        } else if (take("\\z")) {
            return "$";
        } else if (take("\\b")) {
            return BOUNDARY;
        } else if (take("\\R")) {
            return "(?:\\r\\n|[\\v\\f" + LINE_END + "])";
        }
        for (int group = 1; group <= Math.min(groups, 9); group++) {
            if (!has(Pattern.CASE_INSENSITIVE) && take("\\" + group)) {
                return "\\k<g" + group + ">";
            }
        }
        String kind = kind();
        if (kind != null) {
            return "[" + kind + "]";
        }
        int letter = letter();
        return "[" + range(letter, letter) + "]";
    }

    private String group() {
        int outerFlags = flags;
        boolean outerLooksBehind = looksBehind;
        int from = at;
        String opening;
        if (take("?=") || take("?!") || take("?<=") || take("?<!")) {
            opening = pattern.substring(from, at);
            looksBehind = opening.contains("<");
        } else if (take("?<")) {
            names.put(upTo('>'), ++groups);
            opening = "?<g" + groups + ">";
        } else if (take("?")) {
            readFlags();
            if (take(")")) {
                return "";
            }
            expect(":");
            opening = "?:";
        } else {
            opening = "?<g" + ++groups + ">";
        }
        String inside = choices();
        expect(")");
        flags = outerFlags;
        looksBehind = outerLooksBehind;
        return "(" + opening + inside + ")";
    }

    private void readFlags() {
        flags |= namedFlags();
        if (take("-")) {
            flags &= ~namedFlags();
        }
    }

    private int namedFlags() {
        int flag =
                take("i") ? Pattern.CASE_INSENSITIVE : take("m") ? Pattern.MULTILINE : take("s") ? Pattern.DOTALL : 0;
        return flag == 0 ? 0 : flag | namedFlags();
    }

    private String set() {
        StringBuilder set = new StringBuilder(take("^") ? "[^" : "[");
        do {
            if (take("[") || take("&&")) {
                throw refusal();
            }
            String kind = kind();
            if (kind == null) {
                int first = letter();
                kind = range(first, !pattern.startsWith("-]", at) && take("-") ? letter() : first);
            }
            set.append(kind);
        } while (!take("]"));
        return set + "]";
    }

    /** The members of a class such as {@code \s}, if one stands here. */
    private @Nullable String kind() {
        int from = at;
        if (take("\\d") || take("\\D") || take("\\w") || take("\\W") || take("\\P{L}")) {
            return pattern.substring(from, at);
        } else if (take("\\s")) {
            return "\\t-\\r ";
        } else if (take("\\S")) {
            return "\\x00-\\x08\\x0e-\\x1f!-\\u{10ffff}";
        } else if (!take("\\p{")) {
            return null;
        }
        String name = upTo('}');
        return switch (name) {
            case "Alnum" -> "0-9A-Za-z";
            case "Cntrl" -> "\\x00-\\x1f\\x7f";
            case "Punct" -> "!-\\/:-@\\[-`\\{-~";
            case "Lu", "Ll", "Lt" -> has(Pattern.CASE_INSENSITIVE) ? "\\p{LC}" : "\\p{" + name + "}";
            default -> {
                if (name.length() > 2) {
                    throw refusal();
                }
                yield "\\p{" + name + "}";
            }
        };
    }

    private int letter() {
        if (!take("\\")) {
            return next();
        }
        int letter = next();
        int control = "tnrfe".indexOf(letter);
        if (control >= 0) {
            return "\t\n\r\f\033".charAt(control);
        } else if (letter == 'x' || letter == 'u') {
            int from = at;
            at += letter == 'x' ? 2 : 4;
            return Integer.parseInt(pattern.substring(from, at), 16);
        } else if (letter < 128 && Character.isLetterOrDigit(letter)) {
            throw refusal();
        }
        return letter;
    }

    /** Java ignores the case of ASCII's letters only. */
    private String range(int first, int last) {
        String range = span(first, last);
        return has(Pattern.CASE_INSENSITIVE)
                ? range
                        + span(Math.max(first, 'a') - 32, Math.min(last, 'z') - 32)
                        + span(Math.max(first, 'A') + 32, Math.min(last, 'Z') + 32)
                : range;
    }

    private static String span(int first, int last) {
        return first > last ? "" : first == last ? escaped(first) : escaped(first) + "-" + escaped(last);
    }

    private static String escaped(int letter) {
        return "\\u{" + Integer.toHexString(letter) + "}";
    }

    private boolean has(int flag) {
        return (flags & flag) != 0;
    }

    private int next() {
        if (at == pattern.length()) {
            throw refusal();
        }
        int letter = pattern.codePointAt(at);
        at += Character.charCount(letter);
        return letter;
    }

    private boolean take(String text) {
        boolean found = pattern.startsWith(text, at);
        at += found ? text.length() : 0;
        return found;
    }

    private void expect(String text) {
        if (!take(text)) {
            throw refusal();
        }
    }

    private String upTo(char end) {
        String text = pattern.substring(at, pattern.indexOf(end, at));
        at += text.length() + 1;
        return text;
    }

    private UnsupportedOperationException refusal() {
        return new UnsupportedOperationException("a browser cannot be given this pattern, near " + at + ": " + pattern);
    }
}
