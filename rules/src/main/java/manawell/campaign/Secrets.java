package manawell.campaign;

import java.util.ArrayList;
import java.util.List;
import manawell.caster.Caster;
import manawell.event.Event;
import manawell.event.Happening;
import manawell.spell.SpellNames;
import manawell.world.Well;
import org.jspecify.annotations.Nullable;

/** Marks the events that only the GM may see: those of NPCs, their Wells and their own spells. */
final class Secrets {
    private Secrets() {}

    static List<Event> mark(List<Event> events, Campaign before, Campaign after) {
        List<Event> marked = new ArrayList<>();
        boolean secret = false;
        for (Event event : events) {
            // The count of further spells goes with the names that came before it.
            secret = (secret && event.kind() == Happening.MORE_SPELLS_DEFINED)
                    || isSecret(event, before)
                    || isSecret(event, after);
            marked.add(secret ? event.asSecret() : event);
        }
        return List.copyOf(marked);
    }

    private static boolean isSecret(Event event, Campaign campaign) {
        if (event.kind() == Happening.SPELL_DEFINED || event.kind() == Happening.SPELL_REMOVED) {
            return OpenSpells.hidden(campaign)
                    .contains(SpellNames.key(event.fact("spell").toString()));
        }
        Object wellName = event.facts().get("well");
        Well well = wellName == null ? null : campaign.wells().get(wellName.toString());
        return (well != null && well.hidden())
                || isNpc(event.caster(), campaign)
                || isNpc(event.facts().get("to"), campaign);
    }

    private static boolean isNpc(@Nullable Object name, Campaign campaign) {
        Caster caster = name == null ? null : campaign.casters().get(name.toString());
        return caster != null && caster.sheet().npc();
    }
}
