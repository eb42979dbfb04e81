package manawell.campaign;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import manawell.caster.Caster;
import manawell.figures.Figures;
import manawell.input.Typed;
import manawell.lists.Spells;
import manawell.spell.Game;
import manawell.spell.Spell;
import manawell.value.Copy;
import manawell.world.Place;
import manawell.world.Scene;
import manawell.world.Well;

/**
 * The whole state of a game: an immutable value, which {@link Step} turns into the next.
 *
 * @param clock the present moment; see {@code Time}
 * @param casters by name, in the order in which they were added; {@code wells} and {@code places} likewise
 * @param spells the group's own, by {@code SpellNames.key}
 */
public record Campaign(
        Rulebook rulebook,
        long clock,
        Map<String, Caster> casters,
        Map<String, Well> wells,
        Map<String, Place> places,
        Map<String, Spell> spells) {

    public Game game() {
        return rulebook.setup().game();
    }

    /** The spells that can be named here. */
    public Spells allSpells() {
        return new Spells(game(), spells);
    }

    /** The caster of this name, in any case. */
    public Caster caster(String typed) {
        return Typed.lookUp(casters, typed).orElseThrow(() -> Scene.unknownCaster(typed, casters.values()));
    }

    public Figures figures(Caster caster) {
        return Figures.of(rulebook, caster);
    }

    /** Without NPCs, their Wells, their own spells, or any mention of them. It is for showing, not for playing on. */
    public Campaign seenByPlayers() {
        Map<String, Caster> players = new LinkedHashMap<>(casters);
        players.values().removeIf(caster -> caster.sheet().npc());
        Map<String, Well> known = new LinkedHashMap<>(wells);
        known.values().removeIf(Well::hidden);
        Set<String> names = Set.copyOf(known.keySet());
        known.replaceAll((name, well) -> well.withPeople(
                        false,
                        Copy.except(well.granted(), each -> !players.containsKey(each)),
                        Copy.except(well.near(), each -> !names.contains(each)))
                .withFillings(Copy.except(well.fillings(), filling -> !players.containsKey(filling.caster()))));
        return new Campaign(
                rulebook,
                clock,
                Collections.unmodifiableMap(players),
                Collections.unmodifiableMap(known),
                places,
                OpenSpells.of(this));
    }
}
