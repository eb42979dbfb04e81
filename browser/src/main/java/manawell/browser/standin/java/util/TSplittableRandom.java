package manawell.browser.standin.java.util;

import java.security.SecureRandom;
import java.util.random.RandomGenerator;

/** SplitMix64 (Steele, Lea and Flood, 2014), so that a seed gives the rolls that it gives on a JVM. */
public final class TSplittableRandom implements RandomGenerator {
    private static final long GOLDEN_STEP = 0x9e3779b97f4a7c15L;

    private final long step;
    private long state;

    public TSplittableRandom() {
        this(new SecureRandom().nextLong());
    }

    public TSplittableRandom(long seed) {
        this(seed, GOLDEN_STEP);
    }

    private TSplittableRandom(long seed, long step) {
        this.state = seed;
        this.step = step;
    }

    public TSplittableRandom split() {
        long seed = nextLong();
        long odd = fold(fold(fold(advance(), 33) * 0xff51afd7ed558ccdL, 33) * 0xc4ceb9fe1a85ec53L, 33) | 1;
        // A step whose neighbouring bits seldom differ mixes badly.
        return new TSplittableRandom(seed, Long.bitCount(fold(odd, 1)) < 24 ? odd ^ 0xaaaaaaaaaaaaaaaaL : odd);
    }

    @Override
    public long nextLong() {
        return fold(fold(fold(advance(), 30) * 0xbf58476d1ce4e5b9L, 27) * 0x94d049bb133111ebL, 31);
    }

    @Override
    public int nextInt() {
        return (int) ((fold(fold(advance(), 33) * 0x62a9d9ed799705f5L, 28) * 0xcb24d0a5c88c35b3L) >>> 32);
    }

    private long advance() {
        state += step;
        return state;
    }

    private static long fold(long bits, int shift) {
        return bits ^ (bits >>> shift);
    }
}
