package manawell.browser.standin;

import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Methods that TeaVM's library has, but too slow for the lab. */
public final class FasterMethods {
    private FasterMethods() {}

    /** Every record of the rules copies its lists, and TeaVM would copy even one that cannot change. */
    @StandsInFor(value = List.class, isStatic = true)
    public static <T> List<T> copyOf(Collection<T> items) {
        return items instanceof FrozenList<T> frozen
                ? frozen
                : items.isEmpty() ? of() : new FrozenList<>(items.toArray());
    }

    @StandsInFor(value = List.class, isStatic = true)
    @SuppressWarnings("unchecked")
    public static <T> List<T> of() {
        return (List<T>) FrozenList.EMPTY;
    }

    /** TeaVM's own sets and maps of this kind look at every item to find that one is missing. */
    @StandsInFor(value = Set.class, name = "copyOf", isStatic = true)
    public static <T> Set<T> copyOfSet(Collection<T> items) {
        return Collections.unmodifiableSet(new HashSet<>(items));
    }

    @StandsInFor(value = Map.class, isStatic = true)
    public static <K, V> Map<K, V> copyOf(Map<K, V> map) {
        return Collections.unmodifiableMap(new HashMap<>(map));
    }

    @StandsInFor(value = Map.class, name = "of", isStatic = true)
    public static <K, V> Map<K, V> emptyMap() {
        return Collections.emptyMap();
    }
}
