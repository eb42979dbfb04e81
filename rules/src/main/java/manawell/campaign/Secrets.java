package manawell.campaign;

import java.util.List;
import manawell.caster.Caster;
import manawell.event.Event;
import manawell.world.Well;
import org.jspecify.annotations.Nullable;

/** Marks the events that only the GM may see: those of NPCs and their Wells. */
final class Secrets {
    private Secrets() {}

    static List<Event> mark(List<Event> events, Campaign before, Campaign after) {
        return events.stream()
                .map(event -> isSecret(event, before) || isSecret(event, after) ? event.asSecret() : event)
                .toList();
    }

    private static boolean isSecret(Event event, Campaign campaign) {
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
