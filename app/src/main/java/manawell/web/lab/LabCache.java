package manawell.web.lab;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The lab's latest results. Only work that a {@link LabRunner} runs may use it. */
final class LabCache {
    private static final int KEPT = 24;

    /** The one that was used longest ago comes first. */
    private final Map<Object, Object> kept = new LinkedHashMap<>(KEPT, 1, true);

    /** The kept answer to a question, or else the result of the work. */
    @SuppressWarnings("unchecked")
    <T> T get(List<?> question, Supplier<T> work) {
        T result = (T) kept.get(question);
        if (result == null) {
            result = work.get();
            kept.put(question, result);
            if (kept.size() > KEPT) {
                kept.remove(kept.keySet().iterator().next());
            }
        }
        return result;
    }
}
