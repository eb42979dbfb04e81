package manawell.event;

import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import manawell.input.Keywords;

/** Pairs the fact names that a kind of event or refusal declares with their values. */
final class Facts {
    private Facts() {}

    static List<String> names(String spaced) {
        return spaced.isEmpty() ? List.of() : List.of(spaced.split(" ", -1));
    }

    static Map<String, Object> of(Enum<?> kind, List<String> names, Object... values) {
        if (values.length != names.size()) {
            throw new IllegalArgumentException(kind + " takes " + names + ", not " + Arrays.toString(values));
        }
        Map<String, Object> facts = new LinkedHashMap<>();
        for (int i = 0; i < values.length; i++) {
            facts.put(names.get(i), values[i] instanceof Enum<?> word ? Keywords.of(word) : values[i]);
        }
        return Collections.unmodifiableMap(facts);
    }
}
