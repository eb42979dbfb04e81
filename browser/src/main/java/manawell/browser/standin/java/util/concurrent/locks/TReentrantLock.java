package manawell.browser.standin.java.util.concurrent.locks;

/** Jackson's lock, which the one thread always gets. */
public final class TReentrantLock {
    public boolean tryLock() {
        return true;
    }

    public void unlock() {}
}
