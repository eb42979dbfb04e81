package manawell.web.form;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import manawell.campaign.Campaign;
import manawell.caster.ClassLevel;
import manawell.caster.OwnFigures;
import manawell.caster.Prestige;
import manawell.caster.Sheet;
import manawell.input.Keywords;
import manawell.spell.CastingClass;
import manawell.web.site.Choices;
import manawell.web.site.Fields;

/** The sheet's form shows everything, whereas {@code edit} keeps what it is not told of: this says what was cleared. */
public final class SheetForm {
    private SheetForm() {}

    public static Fields withDrops(Fields fields, Sheet old) {
        Set<String> kept = Stream.of("sheet.classes", "sheet.prestige", "sheet.feats")
                .flatMap(list -> CommandForm.list(fields, list).stream())
                .map(item -> Keywords.fold(item.split(":", 2)[0]))
                .collect(Collectors.toSet());
        List<String> drop = new ArrayList<>(List.of("school", "fort", "concentration"));
        Stream.of(
                        old.classes().stream().map(ClassLevel::name),
                        old.prestige().stream().map(Prestige::name),
                        old.feats().stream())
                .flatMap(Function.identity())
                .filter(name -> !kept.contains(name))
                .forEach(drop::add);

        // Domains that stay are not sent again, for one from another book would need the GM's leave anew.
        Fields changed = fields;
        if (CommandForm.list(fields, "sheet.domains").equals(old.domains())) {
            changed = fields.without("sheet.domains,");
        } else {
            drop.add("domains");
        }
        return withOwnFigures(changed, old.own()).with("sheet.drop", drop);
    }

    /** Takes off her own figures first; the form then sets those that it still has. Only the GM's form shows them. */
    private static Fields withOwnFigures(Fields fields, OwnFigures own) {
        if (!fields.values().containsKey("sheet.spellCosts;")) {
            return fields;
        }
        Stream<String> pools = Stream.concat(own.maxima().keySet().stream(), own.extra().keySet().stream());
        return fields.with("sheet.max", pools.map(pool -> pool + "=none").toList())
                .with(
                        "sheet.spellCosts",
                        own.costs().keySet().stream()
                                .map(spell -> spell + "=none")
                                .toList());
    }

    /** Her own maxima as the form shows them. */
    public static String maxima(OwnFigures own) {
        return Stream.concat(
                        own.maxima().entrySet().stream().map(each -> each.getKey() + "=" + each.getValue()),
                        own.extra().entrySet().stream()
                                .map(each -> each.getKey() + "=" + (each.getValue() < 0 ? "" : "+") + each.getValue()))
                .collect(Collectors.joining(", "));
    }

    public static String costs(OwnFigures own) {
        return own.costs().entrySet().stream()
                .map(each -> each.getKey() + "=" + each.getValue())
                .collect(Collectors.joining("\n"));
    }

    /** The short form for an NPC gives one {@code score}, which is that of whichever ability her class casts from. */
    public static Fields withCastingScore(Fields fields, Campaign campaign) {
        String name = fields.required("sheet.classes#0");
        CastingClass castingClass = campaign.rulebook()
                .main()
                .classes()
                .find(name, campaign.game())
                .orElseThrow(() -> Keywords.unknown("class", name, Choices.classes(campaign)));
        return fields.with("sheet.scores." + Keywords.of(castingClass.ability()), fields.all("score"));
    }
}
