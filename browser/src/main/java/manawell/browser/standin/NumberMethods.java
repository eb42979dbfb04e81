package manawell.browser.standin;

import org.teavm.jso.JSBody;

/** Methods of numbers that give other answers in TeaVM's library. */
public final class NumberMethods {
    private NumberMethods() {}

    /** TeaVM rounds a negative half down. */
    @StandsInFor(value = Math.class, isStatic = true)
    public static long round(double value) {
        double below = Math.floor(value);
        return Arithmetic.toLong(value - below >= 0.5 ? below + 1 : below);
    }

    /** TeaVM's gives a little less than 3 for 1000. */
    @StandsInFor(value = Math.class, isStatic = true)
    public static double log10(double value) {
        return browsersLog10(value);
    }

    @JSBody(params = "value", script = "return Math.log10(value);")
    private static native double browsersLog10(double value);

    /** TeaVM's parsers call this, and know only the digits of ASCII. */
    @StandsInFor(value = Integer.class, isStatic = true)
    public static int decodeDigit(char digit) {
        return digit >= '0' && digit <= '9'
                ? digit - '0'
                : digit < 128 || Character.isDigit(digit) ? Character.digit(digit, Character.MAX_RADIX) : -1;
    }

    @StandsInFor(value = Long.class, name = "decodeDigit", isStatic = true)
    public static int decodeDigitOfLong(char digit) {
        return decodeDigit(digit);
    }
}
