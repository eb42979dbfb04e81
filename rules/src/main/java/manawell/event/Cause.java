package manawell.event;

/** Why a pool rose or fell. */
public enum Cause {
    CAST,
    RECOVERY,
    NIGHT,
    PREPARATION,
    PEARL,
    REFUND,
    CORRECTION,
    NEW_MAXIMUM,
    FAMILIAR,
    NEGATIVE_LEVEL,
    FATIGUE,
    CURE,
    SPAM,
    DRAIN,
    FEE,
    TAP,
    BACKLASH,
    WELL,
    BUILDING,
    BLOODPOWER,
    FADING
}
