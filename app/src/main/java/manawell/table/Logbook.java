package manawell.table;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import manawell.campaign.Campaign;
import manawell.event.Event;
import manawell.event.Happening;
import manawell.store.CampaignFile;
import manawell.store.Deed;
import manawell.store.Logged;
import org.jspecify.annotations.Nullable;

/** The log as each asker may read it. */
final class Logbook {
    /** What players are told in place of a command that an NPC had a part in. */
    private static final String UNNAMED = "change";

    private static final Set<String> CLOCK_COMMANDS = Set.of("wait", "night");

    private final CampaignFile file;

    Logbook(CampaignFile file) {
        this.file = file;
    }

    List<Entry> page(Actor actor, long before, int limit) {
        Campaign now = file.now().campaign();
        List<Entry> page = new ArrayList<>();
        for (Logged logged : file.journal().before(before, limit, !actor.gm())) {
            page.add(entry(actor, logged, now));
        }
        return page;
    }

    Entry entry(Actor actor, Logged logged) {
        return entry(actor, logged, file.now().campaign());
    }

    /** The answer to the request that made an entry. */
    Answer answer(Actor actor, Logged logged, Campaign after) {
        Entry entry = entry(actor, logged);
        return answer(actor, logged.deed(), after, entry.events(), entry);
    }

    /** The answer to a dry run. */
    Answer rehearsed(Actor actor, Deed deed, Campaign after) {
        return answer(actor, deed, after, actor.gm() ? deed.events() : Veil.seen(deed.events(), after), null);
    }

    private Answer answer(Actor actor, Deed deed, Campaign after, List<Event> events, @Nullable Entry entry) {
        return new Answer(
                Veil.seenBy(actor, after),
                null,
                events,
                deed.cast(),
                null,
                null,
                deed.unusedRolls(),
                entry,
                deed.target() == null ? null : entry(actor, file.journal().get(deed.target())),
                entry == null);
    }

    private Entry entry(Actor actor, Logged logged, Campaign now) {
        Deed deed = logged.deed();
        Instant when = Instant.ofEpochMilli(deed.when());
        String by = Objects.requireNonNullElse(deed.player(), Actor.GM.name());
        if (actor.gm()) {
            return new Entry(
                    logged.number(),
                    when,
                    deed.clock(),
                    by,
                    deed.command(),
                    deed.rolls(),
                    deed.events(),
                    deed.target(),
                    logged.undone(),
                    Takebacks.isRefundable(logged));
        }
        long target =
                deed.target() == null ? 0 : file.journal().get(deed.target()).shown();
        List<Event> events = new ArrayList<>();
        for (Event event : Veil.seen(deed.events(), now)) {
            if (event.kind() != Happening.REFUNDED) {
                events.add(event);
            } else if (target > 0) {
                events.add(event.withFact("entry", target));
            }
        }
        boolean gms = deed.player() == null;
        boolean named = !gms || events.size() == deed.events().size() || CLOCK_COMMANDS.contains(deed.command());
        return new Entry(
                logged.shown(),
                when,
                deed.clock(),
                by,
                named ? deed.command() : UNNAMED,
                gms ? List.of() : deed.rolls(),
                events,
                target > 0 ? target : null,
                logged.undone(),
                false);
    }
}
