package manawell.web.setup;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import manawell.campaign.Campaign;
import manawell.command.SheetCommand;
import manawell.importer.CasterImport;
import manawell.importer.sheet.ImportedCaster;
import manawell.importer.sheet.ImportedCaster.Doubt;
import manawell.importer.sheet.ImportedClass;
import manawell.importer.sheet.Text;
import manawell.state.SheetFigure;
import manawell.text.Words;
import manawell.util.BadInput;
import manawell.util.Keywords;
import manawell.web.form.CommandForm;
import manawell.web.site.Fields;
import org.jspecify.annotations.Nullable;

/**
 * One caster's card on the import page: its fields as they stand, and what saving them would do. The card is drawn anew
 * from the same fields that Save reads, so it cannot promise one thing and do another.
 *
 * @param plan the import with the card's corrections, or without them if they cannot be understood
 * @param changes what it would change on the caster whom it updates
 * @param problem why it cannot be saved as it stands
 */
public record ImportCard(
        Fields fields, CasterImport plan, List<Doubt> doubts, List<String> changes, @Nullable String problem) {
    /** Under this prefix, a card keeps what a field first held. */
    public static final String SHOWN = "shown.";

    /** The figures that a card has boxes for. */
    public static final List<SheetFigure> FIGURES =
            List.of(SheetFigure.FORT, SheetFigure.REFLEX, SheetFigure.WILL, SheetFigure.HP);

    /** The card as it is first shown. An update is ticked from the start only if the file is plainly that caster's. */
    static ImportCard of(Campaign campaign, ImportedCaster read, @Nullable String name, boolean alone) {
        CasterImport plan = new CasterImport(campaign, read, name, CasterImport.AS_READ);
        ImportedCaster caster = plan.caster();
        Map<String, String> values = new LinkedHashMap<>();
        values.put("take", "true");
        values.put("caster", caster.name());
        values.put("update", plan.isUpdate() && !plan.isOfAnother() ? caster.name() : "");
        values.put("npc", String.valueOf(caster.npc() && !alone));
        for (int i = 0; i < caster.classes().size(); i++) {
            ImportedClass each = caster.classes().get(i);
            values.put(classField(i), each.name());
            values.put(classField(i) + ":", String.valueOf(each.level()));
        }
        caster.scores()
                .forEach((ability, score) -> values.put("sheet.scores." + Keywords.of(ability), score.toString()));
        for (SheetFigure figure : FIGURES) {
            values.put(
                    "sheet." + figure.word(), Objects.toString(caster.figures().get(figure), ""));
        }
        values.put("sheet.domains,", String.join(", ", caster.domains()));
        Map<String, List<String>> fields = new LinkedHashMap<>();
        values.forEach((field, value) -> {
            fields.put(field, List.of(value));
            if (field.startsWith("sheet.")) {
                fields.put(SHOWN + field, List.of(value));
            }
        });
        return of(campaign, read, new Fields(fields));
    }

    static ImportCard of(Campaign campaign, ImportedCaster read, Fields fields) {
        CasterImport asRead = new CasterImport(campaign, read, null, CasterImport.AS_READ);
        // TeaVM would give a plain variable its new object even when the constructor throws.
        List<CasterImport> plans = new ArrayList<>(List.of(asRead));
        List<String> changes = List.of();
        String problem = null;
        try {
            CasterImport named = new CasterImport(
                    campaign,
                    read,
                    fields.find("caster").orElseThrow(() -> new BadInput("the caster needs a name")),
                    CasterImport.AS_READ);
            plans.add(named);
            SheetCommand.Add corrected = (SheetCommand.Add) CommandForm.read(corrections(fields, named.isUpdate()));
            CasterImport whole = new CasterImport(campaign, read, corrected.caster(), corrected.sheet());
            plans.add(whole);
            whole.checkClasses(campaign);
            changes = whole.changes(campaign, List.of());
        } catch (BadInput e) {
            problem = e.getMessage();
        }
        CasterImport plan = plans.get(plans.size() - 1);
        List<Doubt> doubts = Stream.concat(asRead.caster().doubts().stream(), plan.caster().doubts().stream())
                .distinct()
                .toList();
        return new ImportCard(fields, plan, doubts, changes, problem);
    }

    /** The fields as the command {@code add}, with what was emptied or replaced named as dropped. */
    private static Fields corrections(Fields fields, boolean update) {
        List<String> typed = new ArrayList<>();
        List<String> replaced = new ArrayList<>();
        List<String> emptied = new ArrayList<>();
        for (int i = 0; fields.has(SHOWN + classField(i)); i++) {
            typed.add(Keywords.fold(fields.text(classField(i))));
            (fields.has(classField(i)) ? replaced : emptied).add(fields.text(SHOWN + classField(i)));
        }
        Map<String, String> parts = new LinkedHashMap<>(Map.of("sheet.domains,", "domains"));
        FIGURES.forEach(figure -> parts.put("sheet." + figure.word(), figure.word()));
        parts.forEach((field, part) -> {
            if (fields.has(SHOWN + field) && !fields.has(field)) {
                emptied.add(part);
            }
        });
        return fields.with("command", List.of("add"))
                .with(
                        "sheet.drop",
                        Stream.concat(replaced.stream(), emptied.stream())
                                .filter(name -> !typed.contains(name))
                                .toList())
                .with("sheet.npc", update ? List.of() : fields.all("npc"));
    }

    public static String classField(int row) {
        return "sheet.classes#" + row;
    }

    public boolean isTaken() {
        return fields.has("take");
    }

    /** Whether the caster is new, or the update of this very caster has been ticked. */
    public boolean isAgreed() {
        return !plan.isUpdate() || fields.text("update").equals(plan.caster().name());
    }

    /** A hash of the list of changes, so that Save can tell whether it is still the one that was shown. */
    public String mark() {
        return Integer.toHexString(changes.hashCode());
    }

    /** Why the card must be looked at again before it is saved. */
    Optional<String> obstacle() {
        String name = plan.caster().name();
        if (problem != null) {
            return Optional.of(problem);
        } else if (!isAgreed()) {
            return Optional.of(name + " is already in the campaign; agree to the update, or give another name");
        }
        return mark().equals(fields.text("seen"))
                ? Optional.empty()
                : Optional.of(name + " has changed meanwhile; check the card, then save again");
    }

    public boolean doubts(String about) {
        return doubts.stream().anyMatch(doubt -> doubt.about().equals(about));
    }

    /** A field's number; null if it holds none. */
    public @Nullable Integer number(String field) {
        return Text.number(fields.text(field)).stream().boxed().findFirst().orElse(null);
    }

    /** Says at what level a class casts, if prestige levels advance it. */
    public @Nullable String advancement(String typedClass) {
        return classNamed(typedClass)
                .filter(each -> plan.caster().levelOf(each) != each.level())
                .map(each -> "Casts as level " + plan.caster().levelOf(each) + ".")
                .orElse(null);
    }

    /** What a class that the catalogue lacks casts from if nothing is picked. */
    public String usualAbility(String className) {
        return classNamed(className)
                .map(ImportedClass::ability)
                .map(ability -> "the file's, " + Words.of(ability))
                .orElse("that class's");
    }

    private Optional<ImportedClass> classNamed(String typed) {
        return plan.caster().classes().stream()
                .filter(each -> each.name().equals(Keywords.fold(typed)))
                .findFirst();
    }
}
