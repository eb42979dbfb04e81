package manawell.browser.standin.java.util.stream.impl;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;
import org.teavm.classlib.java.util.stream.impl.TSimpleStreamImpl;
import org.teavm.classlib.java.util.stream.impl.TWrappingStreamImpl;

/** TeaVM's own forgets what it has seen whenever a later step pauses, as {@code flatMap} does after each item. */
public final class TDistinctStreamImpl<T> extends TWrappingStreamImpl<T, T> {
    private final Set<T> seen = new HashSet<>();

    public TDistinctStreamImpl(TSimpleStreamImpl<T> source) {
        super(source);
    }

    @Override
    protected Predicate<T> wrap(Predicate<? super T> next) {
        return item -> !seen.add(item) || next.test(item);
    }
}
