package manawell.pool;

import java.util.List;
import manawell.caster.Condition;
import manawell.yaml.Node;
import org.jspecify.annotations.Nullable;

/** A circumstance in which a recovery does not run. */
public enum Pause {
    /** The pool causes no condition. */
    FINE,
    /** The pool has her fatigued. */
    FATIGUED,
    /** The pool has her exhausted. */
    EXHAUSTED,
    UNCONSCIOUS,
    ANTIMAGIC;

    static List<Pause> read(Node recovery) {
        return recovery.find("pausedBy")
                .map(node -> node.items().stream()
                        .map(item -> item.keyword(Pause.class))
                        .toList())
                .orElse(List.of());
    }

    /** The first of {@code pauses} that holds. */
    static @Nullable Pause among(List<Pause> pauses, Stretch stretch) {
        for (Pause pause : pauses) {
            if (pause.holds(stretch)) {
                return pause;
            }
        }
        return null;
    }

    private boolean holds(Stretch stretch) {
        return switch (this) {
            case FINE -> stretch.poolCondition() == Condition.FINE;
            case FATIGUED -> stretch.poolCondition() == Condition.FATIGUED;
            case EXHAUSTED -> stretch.poolCondition() == Condition.EXHAUSTED;
            case UNCONSCIOUS -> stretch.unconscious();
            case ANTIMAGIC -> stretch.antimagic();
        };
    }
}
