package manawell.browser.standin;

/** What a JVM's instructions do at the edges. The build puts calls of these methods into the compiled code. */
public final class Arithmetic {
    private Arithmetic() {}

    /** WebAssembly would end the request at a division by zero, and JavaScript would give 0. */
    public static void checkDivisor(int divisor) {
        if (divisor == 0) {
            throw new ArithmeticException("/ by zero");
        }
    }

    public static void checkDivisor(long divisor) {
        checkDivisor(Long.signum(divisor));
    }

    /** JavaScript would wrap a number that is too large. */
    public static int toInt(double value) {
        return value >= Integer.MAX_VALUE
                ? Integer.MAX_VALUE
                : value <= Integer.MIN_VALUE ? Integer.MIN_VALUE : (int) value;
    }

    /** JavaScript would throw for what is not finite. */
    public static long toLong(double value) {
        return value >= 0x1p63
                ? Long.MAX_VALUE
                : value <= -0x1p63 ? Long.MIN_VALUE : Double.isNaN(value) ? 0 : (long) value;
    }
}
