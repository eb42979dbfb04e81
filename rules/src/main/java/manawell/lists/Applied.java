package manawell.lists;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import manawell.event.Reason;
import manawell.figures.Actor;
import manawell.input.BadInput;
import manawell.input.Keywords;
import manawell.input.Typed;
import manawell.spell.Catalogue;
import manawell.spell.Game;
import manawell.spell.Metamagic;
import org.jspecify.annotations.Nullable;

/**
 * One metamagic feat on one spell.
 *
 * @param key its normal form: {@code empower}, {@code heighten:5} or {@code reach:2}
 * @param levels the spell levels that it adds
 */
public record Applied(String feat, String key, int levels) {

    /** Reads feats for a spell of {@code level}, sorted. {@code heightenTo} serves a Heighten that names no level. */
    public static List<Applied> parse(List<String> typed, int level, @Nullable Integer heightenTo) {
        if (typed.isEmpty()) {
            return List.of();
        }
        Map<String, Applied> feats = new TreeMap<>();
        for (String each : typed) {
            Applied applied = parse(each, level, heightenTo);
            if (feats.put(applied.feat, applied) != null) {
                throw new BadInput("the feat " + applied.feat + " can be applied to a spell only once");
            }
        }
        return List.copyOf(feats.values());
    }

    private static Applied parse(String typed, int level, @Nullable Integer heightenTo) {
        String[] parts = typed.split("[:=]", 2);
        Metamagic feat = Spells.feat(parts[0])
                .orElseThrow(() -> Keywords.unknown(
                        "metamagic feat",
                        parts[0],
                        Catalogue.of(Game.PF1).metamagics().stream()
                                .map(Metamagic::name)
                                .toList()));
        String name = feat.name();
        switch (feat.rule()) {
            case CHOSEN -> {
                if (parts.length == 1 && heightenTo == null) {
                    throw new BadInput("say what level to " + name + " the spell to, as in " + name + ":"
                            + Math.min(9, level + 1));
                }
                int to = Typed.number(
                        "the level to " + name + " it to",
                        parts.length > 1 ? parts[1] : String.valueOf(heightenTo),
                        Math.min(9, level + 1),
                        9);
                return new Applied(name, name + ":" + to, to - level);
            }
            case PER_STEP -> {
                int steps = parts.length > 1 ? Typed.number("the steps of " + name, parts[1], 1, 3) : 1;
                return new Applied(name, steps == 1 ? name : name + ":" + steps, steps * feat.levels());
            }
            default -> {
                if (parts.length > 1) {
                    throw new BadInput("the feat " + name + " takes no number");
                }
                return new Applied(name, name, feat.levels());
            }
        }
    }

    public static int levels(List<Applied> feats) {
        int levels = 0;
        for (Applied feat : feats) {
            levels += feat.levels;
        }
        return levels;
    }

    public static List<String> keys(List<Applied> feats) {
        return feats.isEmpty() ? List.of() : feats.stream().map(Applied::key).toList();
    }

    /** Once her sheet lists any metamagic feat, she has only those that it lists. */
    public static void requireOnSheet(Actor actor, List<Applied> feats, boolean forced) {
        List<String> hers = actor.sheet().feats();
        for (Applied applied : feats) {
            if (!hers.contains(applied.feat)
                    && hers.stream().anyMatch(each -> Spells.feat(each).isPresent())) {
                actor.refuseUnless(forced, Reason.FEAT_MISSING, applied.feat);
            }
        }
    }
}
