package manawell.browser.standin.java.util.stream.intimpl;

import java.util.HashSet;
import java.util.Set;
import java.util.function.IntPredicate;
import org.teavm.classlib.java.util.stream.intimpl.TSimpleIntStreamImpl;
import org.teavm.classlib.java.util.stream.intimpl.TWrappingIntStreamImpl;

/** TeaVM's own forgets what it has seen whenever a later step pauses. */
public final class TDistinctIntStreamImpl extends TWrappingIntStreamImpl {
    private final Set<Integer> seen = new HashSet<>();

    public TDistinctIntStreamImpl(TSimpleIntStreamImpl source) {
        super(source);
    }

    @Override
    protected IntPredicate wrap(IntPredicate next) {
        return item -> !seen.add(item) || next.test(item);
    }
}
