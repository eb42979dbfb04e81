package manawell.campaign;

import java.util.AbstractMap;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import manawell.caster.Caster;
import manawell.spell.Spell;
import manawell.spell.SpellNames;
import org.jspecify.annotations.Nullable;

/** A campaign's own spells without those that only NPCs have. It reads from the whole map only what is asked for. */
final class OpenSpells extends AbstractMap<String, Spell> {
    private final Map<String, Spell> all;
    private final Set<String> hidden;

    private OpenSpells(Map<String, Spell> all, Set<String> hidden) {
        this.all = all;
        this.hidden = hidden;
    }

    static Map<String, Spell> of(Campaign campaign) {
        Set<String> hidden = hidden(campaign);
        return hidden.isEmpty() ? campaign.spells() : new OpenSpells(campaign.spells(), hidden);
    }

    /** The keys of the spells that are on no class's list, and that an NPC has learned but no player's caster. */
    static Set<String> hidden(Campaign campaign) {
        Set<String> hidden = new HashSet<>();
        for (String key : offListKeys(campaign, true)) {
            Spell spell =
                    campaign.spells().keySet().contains(key) ? campaign.spells().get(key) : null;
            if (spell != null && spell.levels().isEmpty()) {
                hidden.add(key);
            }
        }
        if (!hidden.isEmpty()) {
            hidden.removeAll(offListKeys(campaign, false));
        }
        return hidden;
    }

    private static Set<String> offListKeys(Campaign campaign, boolean npc) {
        Set<String> keys = new HashSet<>();
        for (Caster caster : campaign.casters().values()) {
            if (caster.sheet().npc() == npc) {
                caster.lists().values().stream()
                        .flatMap(list -> list.known().stream())
                        .filter(known -> known.bonus() || !npc)
                        .forEach(known -> keys.add(SpellNames.key(known.spell())));
            }
        }
        return keys;
    }

    @Override
    public @Nullable Spell get(Object key) {
        return hidden.contains(key) ? null : all.get(key);
    }

    @Override
    public boolean containsKey(Object key) {
        return get(key) != null;
    }

    @Override
    public Set<String> keySet() {
        Set<String> keys = new LinkedHashSet<>(all.keySet());
        keys.removeAll(hidden);
        return keys;
    }

    @Override
    public int size() {
        return all.size() - hidden.size();
    }

    @Override
    public Set<Map.Entry<String, Spell>> entrySet() {
        Map<String, Spell> open = new LinkedHashMap<>(all);
        open.keySet().removeAll(hidden);
        return Collections.unmodifiableMap(open).entrySet();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return (other instanceof OpenSpells open && hidden.equals(open.hidden) && all.equals(open.all))
                || super.equals(other);
    }

    @Override
    public int hashCode() {
        return super.hashCode();
    }
}
