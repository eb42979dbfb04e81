package manawell.pool;

import java.util.List;
import manawell.caster.Alterations;
import manawell.caster.Blood;
import manawell.caster.Body;
import manawell.caster.CasterState;
import manawell.caster.Condition;
import manawell.caster.Daily;
import manawell.caster.Pool;
import manawell.caster.Spam;
import manawell.caster.Spent;
import manawell.caster.Taps;
import manawell.clock.Rest;
import manawell.event.Cause;
import manawell.event.Happening;
import manawell.value.Copy;

/** One caster's state while a command changes it. It is thrown away if the command is refused. */
public final class Turn {
    private final Journal journal;
    private List<PoolPlan> plans;
    private Pool[] pools;
    private Rest rest;
    private Daily daily;
    private List<Spent> spent;
    private Body body;
    private int damage;
    private Spam spam;
    private Taps taps;
    private Blood blood;
    private boolean drew;

    /** {@code plans} describe the state's pools, in their order. */
    public Turn(List<PoolPlan> plans, CasterState state, Journal journal) {
        this.journal = journal;
        this.plans = plans;
        pools = state.pools().toArray(new Pool[0]);
        rest = state.rest();
        daily = state.daily();
        spent = state.spent();
        body = state.body();
        damage = state.damage();
        spam = state.spam();
        taps = state.taps();
        blood = state.blood();
        drew = state.drew();
    }

    public CasterState state(Alterations alterations) {
        return new CasterState(List.of(pools), rest, daily, spent, alterations, body, damage, spam, taps, blood, drew);
    }

    public Journal journal() {
        return journal;
    }

    /** Her condition from all sources together. All the pools of one ruleset are one source. */
    public Condition condition() {
        Condition condition = body.knockedOut() > 0 ? Condition.UNCONSCIOUS : body.weariness();
        String counted = "";
        for (PoolPlan plan : plans) {
            Condition caused = plan.conditionOf(pool(plan));
            if (caused != Condition.FINE) {
                condition = plan.ruleset().equals(counted) ? condition.worst(caused) : condition.plus(caused);
                counted = plan.ruleset();
            }
        }
        return condition;
    }

    public void hurt(int hitPoints, Cause cause) {
        damage += hitPoints;
        journal.report(Happening.HURT, hitPoints, cause);
    }

    public void unhurt(int hitPoints) {
        damage = Math.max(0, damage - hitPoints);
    }

    /** Uses up something that she has once a calendar day; false if she has had it. */
    public boolean onceToday(String what) {
        if (daily.doneToday().contains(what)) {
            return false;
        }
        daily = daily.withDoneToday(Copy.plus(daily.doneToday(), what));
        return true;
    }

    /** She does something that ends any stretch of rest, preparation or hourly recovery. */
    public void stir() {
        rest = rest.broken();
        body = body.withCalm(0);
        for (int i = 0; i < pools.length; i++) {
            pools[i] = plans.get(i).restarted(pools[i]);
        }
    }

    public List<PoolPlan> plans() {
        return plans;
    }

    public Pool pool(PoolPlan plan) {
        return pools[plan.index()];
    }

    public void set(PoolPlan plan, Pool pool) {
        pools[plan.index()] = pool;
    }

    void replacePools(List<PoolPlan> newPlans, List<Pool> newPools) {
        plans = newPlans;
        pools = newPools.toArray(new Pool[0]);
    }

    public Rest rest() {
        return rest;
    }

    public void set(Rest changed) {
        rest = changed;
    }

    public Daily daily() {
        return daily;
    }

    public void set(Daily changed) {
        daily = changed;
    }

    public List<Spent> spent() {
        return spent;
    }

    public void setSpent(List<Spent> changed) {
        spent = changed;
    }

    public Body body() {
        return body;
    }

    public void set(Body changed) {
        body = changed;
    }

    public Spam spam() {
        return spam;
    }

    public void set(Spam changed) {
        spam = changed;
    }

    public Taps taps() {
        return taps;
    }

    public void set(Taps changed) {
        taps = changed;
    }

    public Blood blood() {
        return blood;
    }

    public void set(Blood changed) {
        blood = changed;
    }

    public boolean drew() {
        return drew;
    }

    public void setDrew(boolean changed) {
        drew = changed;
    }
}
