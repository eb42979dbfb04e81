package manawell.price;

import manawell.formula.Vocabulary;
import manawell.yaml.Node;

/** What a spell's growth with caster level costs. */
public interface ScalingRules {

    /** The kinds that a file can name. */
    enum Kind {
        FREE,
        PER_LEVEL,
        PER_STEP
    }

    static ScalingRules read(Node node, Vocabulary words) {
        return switch (node.keyword("kind", Kind.FREE)) {
            case FREE -> FreeScaling.read(node);
            case PER_LEVEL -> PerLevelScaling.read(node, words);
            case PER_STEP -> PerStepScaling.read(node, words);
        };
    }

    Purchase buy(Order order);
}
