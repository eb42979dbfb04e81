package manawell.spell;

/**
 * A metamagic feat.
 *
 * @param name its short lower-case name, such as "empower"
 * @param levels the spell levels that it adds; for {@link Rule#PER_STEP}, those of each step
 */
public record Metamagic(String name, int levels, Rule rule) {

    /** How the level adjustment is settled. */
    public enum Rule {
        FIXED,
        /** The caster names the final level (Heighten). */
        CHOSEN,
        /** The caster names a number of steps (Reach). */
        PER_STEP
    }
}
