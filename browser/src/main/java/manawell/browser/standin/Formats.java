package manawell.browser.standin;

import java.util.Locale;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The formats of texts and whole numbers. TeaVM's formatter is large, and follows the browser's language. */
public final class Formats {
    private static final Pattern PLACE = Pattern.compile("%(?:(\\d)\\$)?(\\+)?(?:0(\\d))?(.)");

    private Formats() {}

    @StandsInFor(value = String.class, isStatic = true)
    public static String format(String format, @Nullable Object[] values) {
        StringBuilder text = new StringBuilder();
        Matcher place = PLACE.matcher(format);
        int next = 0;
        while (place.find()) {
            place.appendReplacement(text, "");
            if (place.group().equals("%%")) {
                text.append('%');
            } else {
                text.append(
                        written(place, values[place.group(1) == null ? next++ : Integer.parseInt(place.group(1)) - 1]));
            }
        }
        return place.appendTail(text).toString();
    }

    private static String written(MatchResult place, @Nullable Object value) {
        String text =
                switch (place.group(4)) {
                    case "s", "d" -> String.valueOf(value);
                    case "c" ->
                        value instanceof Integer code ? new String(Character.toChars(code)) : String.valueOf(value);
                    case "x" -> hexadecimal(value);
                    case "X" -> hexadecimal(value).toUpperCase(Locale.ROOT);
                    default -> throw new UnsupportedOperationException("a browser has no format " + place.group());
                };
        String sign = text.startsWith("-") ? "-" : Objects.requireNonNullElse(place.group(2), "");
        String digits = text.startsWith("-") ? text.substring(1) : text;
        int width = place.group(3) == null ? 0 : Integer.parseInt(place.group(3));
        return sign + "0".repeat(Math.max(0, width - sign.length() - digits.length())) + digits;
    }

    private static String hexadecimal(@Nullable Object value) {
        return value instanceof Integer number
                ? Integer.toHexString(number)
                : Long.toHexString(((Number) Objects.requireNonNull(value)).longValue());
    }
}
