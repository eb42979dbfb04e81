package manawell.spell;

import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The figures of one spell.
 *
 * @param levels its level on each class's list, by lower-case class name
 * @param castingRounds its casting time in whole rounds; 0 for anything up to a full-round action
 * @param scaling what grows with caster level, the main effect first
 * @param scalingKnown false where nobody has recorded whether or how the spell grows
 */
public record Spell(
        String name,
        School school,
        Map<String, Integer> levels,
        int castingRounds,
        Set<Trait> traits,
        List<Scaling> scaling,
        boolean scalingKnown) {

    /** What rules single a spell out by. */
    public enum Trait {
        /** A cure spell, which good clerics cast spontaneously. */
        CURE,
        /** An inflict spell, which evil clerics cast spontaneously. */
        INFLICT,
        /** A summon nature's ally spell, which druids cast spontaneously. */
        NATURES_ALLY,
        /** A symbol, glyph, rune or sigil. */
        INSCRIBED,
        /** Recalls or recasts other spells. */
        RECALL
    }

    public boolean has(Trait trait) {
        return traits.contains(trait);
    }
}
