package manawell.bench;

import java.util.Arrays;

/** Times work, in milliseconds. */
final class Stopwatch {
    private Stopwatch() {}

    /** Something to time. */
    @FunctionalInterface
    interface Work {
        void run() throws Exception;
    }

    static double once(Work work) throws Exception {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e6;
    }

    /** The median of {@code runs}, after as many again to warm up. */
    static double median(int runs, Work work) throws Exception {
        for (int i = 0; i < runs; i++) {
            work.run();
        }
        double[] times = new double[runs];
        for (int i = 0; i < runs; i++) {
            times[i] = once(work);
        }
        return percentile(times, 50);
    }

    static double percentile(double[] times, int percent) {
        double[] sorted = times.clone();
        Arrays.sort(sorted);
        return sorted[(int) Math.ceil(sorted.length * percent / 100.0) - 1];
    }
}
