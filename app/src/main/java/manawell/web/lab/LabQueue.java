package manawell.web.lab;

import java.io.IOException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import manawell.lab.Workers;

/** Answers the lab's questions one at a time, on one thread of low priority, so that none holds up the table. */
public final class LabQueue implements LabRunner {
    private static final int TICK_MILLIS = 60;

    @SuppressWarnings("ThreadPriorityCheck") // Only a hint: it is the single thread that leaves cores free.
    private final ThreadPoolExecutor thread =
            new ThreadPoolExecutor(0, 1, 10, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), work -> {
                Thread made = new Thread(work, "lab");
                made.setDaemon(true);
                made.setPriority(Thread.MIN_PRIORITY);
                return made;
            });

    @Override
    public <T> T run(Function<Workers, T> work, Listener listener) throws IOException {
        AtomicInteger percent = new AtomicInteger();
        Workers workers = Workers.of(1).reporting((done, total) -> percent.set((int) (100L * done / total)));
        Future<T> answer = thread.submit(() -> work.apply(workers));
        try {
            while (true) {
                try {
                    return answer.get(TICK_MILLIS, TimeUnit.MILLISECONDS);
                } catch (TimeoutException e) {
                    listener.progress(percent.get());
                }
            }
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException("the server is stopping", e);
        } finally {
            answer.cancel(true);
        }
    }
}
