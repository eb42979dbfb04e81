package manawell.importer.foundry;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class NodeTest {
    private final Node root = ActorJson.parse(
            """
            {"data": {"value": null, "level": 3, "active": true}, "items": ["a", {}]}""");

    @Test
    void tellsNullFromMissing() {
        assertThat(root.at("/data/value").isNull()).isTrue();
        assertThat(root.path("data").has("value")).isTrue();
        assertThat(root.at("/data/total").isNull()).isFalse();
        assertThat(root.at("/data/level/total").isMissing()).isTrue();
    }

    @Test
    void listsTheChildrenOfListsAndObjectsAsText() {
        assertThat(root.path("data").children()).map(Node::text).containsExactly("", "3", "true");
        assertThat(root.path("items").children()).map(Node::text).containsExactly("a", "");
        assertThat(root.at("/data/level").children()).isEmpty();
    }
}
