package manawell.browser.standin.java.lang.invoke;

import java.lang.invoke.MethodHandles;
import manawell.browser.standin.StandsInFor;

/** The access to an array's items that Jackson's buffers use, for one thread. */
public final class TVarHandle {
    @StandsInFor(value = MethodHandles.class, isStatic = true)
    public static TVarHandle arrayElementVarHandle(Class<?> arrayType) {
        return new TVarHandle();
    }

    public Object getVolatile(Object[] items, int at) {
        return items[at];
    }

    public Object getAndSet(Object[] items, int at, Object item) {
        Object was = items[at];
        items[at] = item;
        return was;
    }

    @SuppressWarnings("ReferenceEquality")
    public boolean compareAndSet(Object[] items, int at, Object expected, Object item) {
        boolean same = items[at] == expected;
        if (same) {
            items[at] = item;
        }
        return same;
    }
}
