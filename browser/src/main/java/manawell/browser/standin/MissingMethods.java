package manawell.browser.standin;

import java.util.Collections;
import java.util.NavigableMap;
import java.util.Random;
import java.util.SortedMap;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Methods of the JDK that TeaVM's library lacks, or that give other answers there. */
public final class MissingMethods {
    private MissingMethods() {}

    @StandsInFor(value = Stream.class, isStatic = true)
    public static <T> Stream<T> ofNullable(@Nullable T item) {
        return item == null ? Stream.empty() : Stream.of(item);
    }

    /** TeaVM has no such view. The JVM's tests show that nobody changes these maps. */
    @StandsInFor(value = Collections.class, isStatic = true)
    public static <K, V> SortedMap<K, V> unmodifiableSortedMap(SortedMap<K, V> map) {
        return map;
    }

    @StandsInFor(value = Collections.class, isStatic = true)
    public static <K, V> NavigableMap<K, V> unmodifiableNavigableMap(NavigableMap<K, V> map) {
        return map;
    }

    /** TeaVM draws a number in a range another way, so a seed would give other rolls. */
    @StandsInFor(RandomGenerator.class)
    public static int nextInt(RandomGenerator random, int bound) {
        return Integer.bitCount(bound) == 1 ? random.nextInt() & (bound - 1) : remainder(random, bound);
    }

    /** This older generator takes the high bits, where the others take the low ones. */
    @StandsInFor(Random.class)
    public static int nextInt(Random random, int bound) {
        return Integer.bitCount(bound) == 1
                ? (int) ((Integer.toUnsignedLong(random.nextInt()) * bound) >>> 32)
                : remainder(random, bound);
    }

    private static int remainder(RandomGenerator random, int bound) {
        // A draw from the last, incomplete run of numbers would favour the low ones.
        int drawn = random.nextInt() >>> 1;
        while (drawn - drawn % bound > Integer.MAX_VALUE - (bound - 1)) {
            drawn = random.nextInt() >>> 1;
        }
        return drawn % bound;
    }
}
