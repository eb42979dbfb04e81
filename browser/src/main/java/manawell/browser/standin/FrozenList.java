package manawell.browser.standin;

import java.util.AbstractList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;

/** A list that cannot change, with a plain iterator. */
final class FrozenList<T> extends AbstractList<T> implements RandomAccess {
    static final List<Object> EMPTY = new FrozenList<>(new Object[0]);

    private final Object[] items;

    FrozenList(Object[] unshared) {
        for (Object item : unshared) {
            Objects.requireNonNull(item);
        }
        items = unshared;
    }

    @Override
    @SuppressWarnings("unchecked")
    public T get(int index) {
        return (T) items[index];
    }

    @Override
    public int size() {
        return items.length;
    }

    @Override
    public boolean isEmpty() {
        return items.length == 0;
    }

    @Override
    public Iterator<T> iterator() {
        return new Iterator<>() {
            private int next;

            @Override
            public boolean hasNext() {
                return next < items.length;
            }

            @Override
            public T next() {
                return get(next++);
            }
        };
    }
}
