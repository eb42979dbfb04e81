package manawell.table;

import java.util.Collection;
import manawell.store.Snapshot;

/** Tells someone when a table has changed in a way that she can see, until it is closed. */
public final class Watch implements AutoCloseable {
    private final Collection<Watch> watches;
    private final boolean gm;
    private final Runnable changed;
    private long told;

    Watch(Collection<Watch> watches, Actor actor, long version, Runnable changed) {
        this.watches = watches;
        this.gm = actor.gm();
        this.changed = changed;
        told = version;
    }

    void offer(Snapshot now) {
        if (advanceTo(gm ? now.entry() : now.shown())) {
            try {
                changed.run();
            } catch (RuntimeException e) {
                // The command is saved. One watcher's fault must not fail it, or keep it from the others.
                Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), e);
            }
        }
    }

    private synchronized boolean advanceTo(long version) {
        boolean newer = version > told;
        told = Math.max(told, version);
        return newer;
    }

    @Override
    public void close() {
        watches.remove(this);
    }
}
