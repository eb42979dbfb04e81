package manawell.pool;

import manawell.caster.Condition;
import manawell.clock.Activity;

/** The circumstances of one pool, which hold for a stretch of time. */
public record Stretch(Activity activity, Condition poolCondition, boolean unconscious, boolean antimagic) {}
