package manawell.importer.foundry;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A place in a JSON file, which may be missing from it.
 *
 * @param value a map or a list of nodes, a string, or null for JSON's own null
 */
record Node(@Nullable Object value) {
    private static final Node MISSING = new Node(new Object());

    /** What this object holds under the key. */
    Node path(String key) {
        return value instanceof Map<?, ?> map && map.get(key) instanceof Node child ? child : MISSING;
    }

    /** What a path of keys such as "/details/alignment" leads to. */
    Node at(String pointer) {
        Node reached = this;
        for (String key : pointer.substring(1).split("/", -1)) {
            reached = reached.path(key);
        }
        return reached;
    }

    boolean has(String key) {
        return !path(key).isMissing();
    }

    /** The members of a list or the values of an object, in the file's order. */
    List<Node> children() {
        Collection<?> children =
                value instanceof Map<?, ?> map ? map.values() : value instanceof List<?> list ? list : List.of();
        return children.stream().map(Node.class::cast).toList();
    }

    /** The string here, or "" if there is none. */
    String text() {
        return value instanceof String text ? text : "";
    }

    boolean isObject() {
        return value instanceof Map;
    }

    boolean isArray() {
        return value instanceof List;
    }

    boolean isNull() {
        return value == null;
    }

    boolean isMissing() {
        return MISSING.equals(this);
    }
}
