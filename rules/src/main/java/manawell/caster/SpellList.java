package manawell.caster;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * One class's spell lists. Until a list is entered, it restricts nothing.
 *
 * @param known spells known, or for a class that prepares, its book
 * @param queued a list that replaces {@code prepared} at her next preparation; empty for none
 * @param expended under slots, the prepared copies that she has cast
 * @param castSince whether she has cast from {@code prepared} since she last prepared
 */
public record SpellList(
        List<Known> known, List<Prepared> prepared, List<Prepared> queued, List<Prepared> expended, boolean castSince) {

    public static final SpellList EMPTY = new SpellList(List.of(), List.of(), List.of(), List.of(), false);

    /**
     * A spell that she knows.
     *
     * @param bonus whether it lies outside her limit, as a bloodline spell does
     */
    public record Known(String spell, int level, boolean bonus) {}

    /**
     * One prepared copy.
     *
     * @param metamagic as typed in its normal form, such as {@code empower} or {@code heighten:5}, sorted
     * @param slot the level of the slot that holds it
     */
    public record Prepared(String spell, List<String> metamagic, int slot, boolean domain) {
        /** As the {@code prepare} command takes it, but for its slot. */
        public String written() {
            return spell
                    + metamagic.stream().map(feat -> "+" + feat).collect(Collectors.joining())
                    + (domain ? "@domain" : "");
        }
    }

    public boolean isKnownEntered() {
        return known.stream().anyMatch(each -> !each.bonus());
    }

    public Optional<Known> find(String spell) {
        return known.stream().filter(each -> each.spell().equals(spell)).findFirst();
    }

    /** The copies of a prepared spell that are not expended. */
    public int copiesLeft(Prepared copy) {
        return Collections.frequency(prepared, copy) - Collections.frequency(expended, copy);
    }

    public SpellList withKnown(List<Known> changed) {
        return new SpellList(changed, prepared, queued, expended, castSince);
    }

    public SpellList withPrepared(List<Prepared> changed) {
        return new SpellList(known, changed, queued, expended, castSince);
    }

    public SpellList withQueued(List<Prepared> changed) {
        return new SpellList(known, prepared, changed, expended, castSince);
    }

    public SpellList withExpended(List<Prepared> changed) {
        return new SpellList(known, prepared, queued, changed, castSince);
    }

    public SpellList afterCasting() {
        return prepared.isEmpty() ? this : new SpellList(known, prepared, queued, expended, true);
    }

    /** Lists carry over unless a change was waiting. */
    public SpellList afterPreparing() {
        return new SpellList(known, queued.isEmpty() ? prepared : queued, List.of(), List.of(), false);
    }
}
