package manawell.importer.foundry;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import manawell.importer.sheet.Draft;
import manawell.spell.Ability;
import manawell.util.Keywords;

/** Works out a pf1 actor's scores, which it stores without what its race, its items and drain change. */
final class ScoreModifiers {
    private static final Set<String> STACKING =
            Set.of("", "untyped", "untypedPerm", "racial", "penalty", "dodge", "circumstance");

    private ScoreModifiers() {}

    static void read(Draft draft, Item actor, List<Item> items, Ability ability) {
        String key = Keywords.of(ability);
        int stored = actor.number("/abilities/" + key + "/value")
                .orElse(actor.data().at("/abilities/" + key + "/value").isNull() ? 0 : 10);
        Map<String, Integer> bestByType = new HashMap<>();
        List<String> sources = new ArrayList<>();
        int drain = Math.abs(actor.number("/abilities/" + key + "/drain").orElse(0));
        if (drain > 0) {
            bestByType.put("", -drain);
            sources.add("-" + drain + " for drain");
        }
        for (Item item : items) {
            for (Node node : item.data().path("changes").children()) {
                Item change = item.part(item.name(), node);
                if (!isLasting(item)
                        || !(change.text("/subTarget").equals(key)
                                || change.text("/target").equals(key))) {
                    continue;
                }
                OptionalInt amount = change.number("/formula");
                if (amount.isEmpty() || !List.of("", "add", "+").contains(change.text("/operator"))) {
                    sources.add(item.name() + " changes it by a formula that is not applied");
                    continue;
                }
                String type = change.text("/modifier") + change.text("/type");
                boolean stacks = STACKING.contains(type) || amount.getAsInt() < 0;
                bestByType.merge(stacks ? "" : type, amount.getAsInt(), stacks ? Integer::sum : Math::max);
                sources.add(String.format(Locale.ROOT, "%+d for %s", amount.getAsInt(), item.name()));
            }
        }
        if (stored > 0) {
            draft.score(ability, Math.max(1, bestByType.values().stream().reduce(stored, Integer::sum)));
            if (!sources.isEmpty()) {
                draft.doubt(key, "Foundry stores only the base score, " + stored + ", " + String.join(", ", sources));
            }
        }
    }

    private static boolean isLasting(Item item) {
        if (item.type().equals("buff")) {
            return item.is("/active")
                    && List.of("perm", "item").contains(item.text("/subType") + item.text("/buffType"));
        }
        return !item.text("/equipped").equals("false") && !item.is("/disabled");
    }
}
