package manawell.price;

import manawell.event.Happening;
import manawell.yaml.Node;

/** Spells work at her full caster level, as in the core rules. */
public record FreeScaling() implements ScalingRules {

    static FreeScaling read(Node node) {
        node.only("kind");
        return new FreeScaling();
    }

    @Override
    public Purchase buy(Order order) {
        if (order.power() != null || order.steps() != null) {
            order.journal().report(Happening.POWER_IGNORED);
        }
        return Purchase.free(order.rows(), order.casterLevel());
    }
}
