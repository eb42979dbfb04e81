package manawell.browser.worker;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Function;
import manawell.lab.Workers;
import manawell.web.lab.LabRunner;

/**
 * Runs the lab's questions in the worker that is kept for them. In the table's worker it throws {@link Elsewhere}, so that
 * no cast waits for a comparison. The page cancels a question by ending the lab's worker.
 */
record WorkerLab(boolean isLabsWorker) implements LabRunner {
    /** Ends a request that is for the lab's worker. It is an error so that no handler on the way answers it. */
    static final class Elsewhere extends Error {}

    @Override
    public <T> T run(Function<Workers, T> work, Listener listener) {
        if (!isLabsWorker) {
            throw new Elsewhere();
        }
        return work.apply(Workers.of(1).reporting((done, total) -> {
            try {
                listener.progress(100 * done / total);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }));
    }
}
