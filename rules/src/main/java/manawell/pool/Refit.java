package manawell.pool;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import manawell.caster.Condition;
import manawell.caster.Pool;
import manawell.event.Cause;
import manawell.event.Happening;

/** Carries a caster's pools over to new plans, after her sheet, her scores or her ruleset changed. */
public final class Refit {
    private Refit() {}

    /** A rise of a maximum grants nothing and a fall clamps; a class that changed its ruleset keeps its share. */
    public static void to(Turn turn, List<PoolPlan> plans) {
        Map<String, Integer> maxima = maxima(turn.plans());
        List<Pool> pools = new ArrayList<>();
        List<PoolPlan> resized = new ArrayList<>();
        for (PoolPlan plan : plans) {
            Optional<PoolPlan> old = turn.plans().stream()
                    .filter(each -> each.name().equals(plan.name()) && sameSystem(each, plan))
                    .findFirst();
            Pool pool = old.map(each -> plan.retimed(turn.pool(each))).orElseGet(() -> begun(turn, plan));
            pools.add(pool);
            if (old.isPresent()) {
                resized.add(plan);
            }
        }
        turn.replacePools(plans, pools);
        maxima(plans).forEach((title, max) -> {
            Integer was = maxima.get(title);
            if (was != null && !was.equals(max)) {
                String unit = plans.stream()
                        .filter(plan -> plan.title().equals(title))
                        .findFirst()
                        .orElseThrow()
                        .rules()
                        .unit();
                turn.journal().report(Happening.MAXIMUM_CHANGED, title, unit, was, max);
            }
        });
        resized.forEach(plan -> resize(turn, plan));
    }

    private static Map<String, Integer> maxima(List<PoolPlan> plans) {
        Map<String, Integer> maxima = new LinkedHashMap<>();
        plans.forEach(plan -> maxima.merge(plan.title(), plan.max().total(), Integer::sum));
        return maxima;
    }

    private static boolean sameSystem(PoolPlan one, PoolPlan other) {
        return one.ruleset().equals(other.ruleset())
                && one.rules().kind() == other.rules().kind();
    }

    private static Pool begun(Turn turn, PoolPlan plan) {
        long left = 0;
        long max = 0;
        boolean converted = false;
        for (PoolPlan old : turn.plans()) {
            boolean regrouped = !old.isSlots() && !plan.isSlots();
            if (!Collections.disjoint(old.classes(), plan.classes()) && (regrouped || !sameSystem(old, plan))) {
                left += Math.max(
                        0, Math.min(turn.pool(old).left(), turn.pool(old).max()));
                max += turn.pool(old).max();
                converted = true;
            }
        }
        int size = plan.max().total();
        if (converted) {
            int share = max == 0 ? size : (int) Math.round((double) size * left / max);
            return plan.holding(share).withHeld(plan.limits().awake(share));
        }
        return plan.holding(plan.rules().kind() == PoolRules.Kind.STRAIN ? size : 0);
    }

    private static void resize(Turn turn, PoolPlan plan) {
        Pool pool = turn.pool(plan);
        int max = plan.max().total();
        if (max == pool.max()) {
            return;
        }
        int left = plan.rules().kind() == PoolRules.Kind.STRAIN ? pool.left() + max - pool.max() : pool.left();
        // A pool that has only just come to hold anything has not been drained.
        Condition held = pool.max() == 0 ? pool.held() : plan.limits().rechecked(pool.held(), left);
        turn.set(plan, pool.withMax(max).withLeft(left).withHeld(held));
        Points.dropTo(turn, plan, max + Math.max(0, pool.left() - pool.max()), Cause.NEW_MAXIMUM);
    }
}
