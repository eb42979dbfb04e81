package manawell.ruleset;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import manawell.input.Keywords;
import manawell.yaml.Node;

/** Finds a house rule's new table or value that no formula reads: the sign of a misspelt name for an inherited one. */
final class Unread {
    private Unread() {}

    static void check(Node own, Node inherited, Node merged) {
        Set<String> read = new HashSet<>();
        collect(merged, read);
        for (String section : List.of("tables", "values")) {
            Set<String> known = inherited.section(section).entries().keySet();
            own.section(section).entries().forEach((name, node) -> {
                if (!known.contains(name) && !read.contains(name)) {
                    throw node.fault("no formula uses this name" + Keywords.hint(name, known));
                }
            });
        }
    }

    private static void collect(Node node, Set<String> words) {
        if (node.scalar() != null) {
            words.addAll(List.of(node.text().split("\\W+", -1)));
        } else if (node.map() != null) {
            node.entries().forEach((key, value) -> {
                if (!List.of("tables", "title", "summary", "label", "reconstructed")
                        .contains(key)) {
                    collect(value, words);
                }
            });
        }
    }
}
