package manawell.yaml;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import manawell.input.Keywords;

/** Lays one piece of a ruleset over another: maps merge by key, and {@code null} removes an entry. */
public final class Patch {
    private Patch() {}

    /** For a house rule, where removing what is not there is a misspelling. */
    public static Node strictly(Node base, Node patch) {
        return merge(base, patch, true);
    }

    /** For a setting, whose ruleset a house rule may have changed. */
    public static Node leniently(Node base, Node patch) {
        return merge(base, patch, false);
    }

    private static Node merge(Node base, Node patch, boolean strict) {
        Map<String, Node> under = base.map();
        Map<String, Node> over = patch.map();
        if (under == null || over == null || changesKind(under, over)) {
            return patch;
        }
        Map<String, Node> merged = new LinkedHashMap<>(under);
        over.forEach((key, value) -> {
            Node old = under.get(key);
            if (!value.isNull()) {
                merged.put(key, old == null ? value : merge(old, value, strict));
            } else if (merged.remove(key) == null && strict) {
                throw value.fault("there is no such entry to remove" + Keywords.hint(key, under.keySet()));
            }
        });
        return patch.withMap(merged);
    }

    /** A mechanic of another kind has other keys, so it starts from nothing. */
    private static boolean changesKind(Map<String, Node> under, Map<String, Node> over) {
        Node old = under.get("kind");
        Node kind = over.get("kind");
        return old != null && kind != null && !Objects.equals(old.scalar(), kind.scalar());
    }
}
