package manawell.caster;

/**
 * What ails a caster apart from her pools.
 *
 * @param weariness ordinary fatigue or exhaustion, which ends as the core rules say
 * @param calm rounds of unbroken complete rest toward the hour that ends ordinary exhaustion
 * @param knockedOut rounds until she wakes from a failed spam check
 */
public record Body(Condition weariness, int calm, int knockedOut, boolean antimagic) {
    public static final Body WELL = new Body(Condition.FINE, 0, 0, false);

    public Body withWeariness(Condition changed) {
        return new Body(changed, 0, knockedOut, antimagic);
    }

    public Body withCalm(int changed) {
        return changed == calm ? this : new Body(weariness, changed, knockedOut, antimagic);
    }

    public Body withKnockedOut(int rounds) {
        return new Body(weariness, calm, rounds, antimagic);
    }

    public Body withAntimagic(boolean changed) {
        return new Body(weariness, calm, knockedOut, changed);
    }
}
