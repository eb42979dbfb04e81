package manawell.lab;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** The threads that one question may use, with its progress and a way to stop it. */
public final class Workers {
    /** Hears of each finished part, one call at a time, from any of the threads. */
    @FunctionalInterface
    public interface Progress {
        void reached(int done, int total);
    }

    private final int threads;
    private final AtomicReference<Throwable> stop = new AtomicReference<>();
    private volatile Progress progress = (done, total) -> {};
    private volatile boolean cancelled;
    private int done;
    private int batches = 1;
    private int batchesDone;

    private Workers(int threads) {
        this.threads = threads;
    }

    /** With one thread, all work stays on the caller's. */
    public static Workers of(int threads) {
        return new Workers(Math.max(1, threads));
    }

    public static Workers allCores() {
        return of(Runtime.getRuntime().availableProcessors());
    }

    public Workers reporting(Progress listener) {
        progress = listener;
        return this;
    }

    /** Says that the work will be shared out so many times, so that its progress runs once from start to end. */
    public void expect(int count) {
        batches = count;
        batchesDone = 0;
    }

    /** Makes the question end with a {@link CancellationException}, as does interrupting the thread that asked it. */
    void cancel() {
        cancelled = true;
    }

    /** Throws if the question was cancelled, or another part of it has failed. */
    public void check() {
        if (cancelled || Thread.currentThread().isInterrupted()) {
            throw new CancellationException("the question was cancelled");
        }
        Throwable cause = stop.get();
        if (cause instanceof Error error) {
            throw error;
        }
        if (cause instanceof RuntimeException exception) {
            throw exception;
        }
    }

    /** Works out parts 0 to {@code count - 1}. The last come first: high levels are the likeliest to pass a limit. */
    public <T> List<T> share(int count, IntFunction<T> part) {
        List<AtomicReference<T>> results =
                Stream.generate(AtomicReference<T>::new).limit(count).toList();
        AtomicInteger waiting = new AtomicInteger(count);
        done = 0;
        stop.set(null);
        Runnable work = () -> {
            try {
                for (int next = waiting.decrementAndGet(); next >= 0; next = waiting.decrementAndGet()) {
                    check();
                    results.get(next).set(part.apply(next));
                    finished(count);
                }
            } catch (RuntimeException | Error e) {
                stop.compareAndSet(null, e);
            }
        };
        List<Thread> others = new ArrayList<>();
        while (others.size() < Math.min(threads, count) - 1) {
            Thread other = new Thread(work, "lab");
            other.setDaemon(true);
            other.start();
            others.add(other);
        }
        work.run();
        others.forEach(this::await);
        batchesDone = Math.min(batchesDone + 1, batches - 1);
        check();
        return results.stream().map(AtomicReference::get).toList();
    }

    private synchronized void finished(int total) {
        progress.reached(batchesDone * total + ++done, batches * total);
    }

    private void await(Thread other) {
        try {
            other.join();
        } catch (InterruptedException e) {
            cancel();
            Thread.currentThread().interrupt();
        }
    }
}
