package manawell.browser.standin;

import java.math.BigDecimal;
import java.math.BigInteger;
import tools.jackson.core.internal.shaded.fdp.JavaBigDecimalParser;
import tools.jackson.core.internal.shaded.fdp.JavaBigIntegerParser;

/** Jackson's readers of rare numbers, whose fast forms would take more room in the page than they are worth. */
public final class SmallerMethods {
    private SmallerMethods() {}

    @StandsInFor(value = JavaBigDecimalParser.class, isStatic = true)
    public static BigDecimal parseBigDecimal(CharSequence text, int from, int length) {
        return new BigDecimal(text.subSequence(from, from + length).toString());
    }

    @StandsInFor(value = JavaBigDecimalParser.class, isStatic = true)
    public static BigDecimal parseBigDecimal(char[] text, int from, int length) {
        return new BigDecimal(new String(text, from, length));
    }

    @StandsInFor(value = JavaBigIntegerParser.class, isStatic = true)
    public static BigInteger parseBigInteger(CharSequence text) {
        return new BigInteger(text.toString());
    }

    @StandsInFor(value = JavaBigIntegerParser.class, isStatic = true)
    public static BigInteger parseBigInteger(CharSequence text, int radix) {
        return new BigInteger(text.toString(), radix);
    }

    @StandsInFor(value = JavaBigIntegerParser.class, isStatic = true)
    public static BigInteger parseBigInteger(char[] text, int from, int length, int radix) {
        return new BigInteger(new String(text, from, length), radix);
    }

    @StandsInFor(value = JavaBigIntegerParser.class, name = "<clinit>", isStatic = true)
    public static void makeNoIntegerParsers() {}

    @StandsInFor(value = JavaBigDecimalParser.class, name = "<clinit>", isStatic = true)
    public static void makeNoDecimalParsers() {}
}
