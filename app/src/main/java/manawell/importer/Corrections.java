package manawell.importer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import manawell.caster.ClassChoice;
import manawell.caster.Prestige;
import manawell.command.SheetChange;
import manawell.importer.sheet.ImportedCaster;
import manawell.importer.sheet.ImportedCaster.Advancement;
import manawell.importer.sheet.ImportedCaster.Doubt;
import manawell.importer.sheet.ImportedClass;
import manawell.input.BadInput;
import manawell.input.Keywords;
import manawell.spell.Ability;
import manawell.spell.Catalogue;
import manawell.spell.Game;
import manawell.value.Copy;

/** Lays the flags of {@code add} over what a file says. What they settle is no longer in doubt. */
final class Corrections {
    private final SheetChange given;
    private final Map<String, Integer> levels = new LinkedHashMap<>();
    private final Map<String, String> rulesets = new HashMap<>();
    private final List<String> dropped;

    Corrections(SheetChange given) {
        this.given = given;
        dropped = given.drop().stream().map(Keywords::fold).toList();
        for (String typed : given.classes()) {
            ClassChoice choice = ClassChoice.parse(typed);
            levels.put(choice.name(), choice.level());
            rulesets.put(choice.name(), choice.rules() == null ? "" : "@" + choice.rules());
        }
        given.scores().forEach((ability, score) -> BadInput.inRange(Keywords.of(ability), score, 1, 100));
    }

    /** A class as {@code add} takes it, on the ruleset that was asked for it. */
    String written(ImportedClass each) {
        return each.name() + ":" + each.level() + rulesets.getOrDefault(each.name(), "");
    }

    ImportedCaster applyTo(ImportedCaster read, String name, Numbers base) {
        Numbers numbers = base.overriddenBy(
                Numbers.of(levels, given.scores(), given.fort(), given.concentration(), given.clBonus()));
        Game game = Objects.requireNonNullElse(given.game(), read.game());
        List<ImportedClass> classes = classes(read, numbers, game);
        return new ImportedCaster(
                name,
                game,
                classes,
                prestige(read, classes.stream().map(ImportedClass::name).toList()),
                Objects.requireNonNullElse(given.bonusSpells(), read.bonusSpells()),
                numbers.scores(),
                dropped.contains(Numbers.FORT) ? null : numbers.get(Numbers.FORT),
                dropped.contains(Numbers.CONCENTRATION) ? null : numbers.get(Numbers.CONCENTRATION),
                given.school() != null || dropped.contains("school") ? given.school() : read.school(),
                !given.banned().isEmpty() || dropped.contains("school") ? given.banned() : read.banned(),
                !given.domains().isEmpty() || dropped.contains("domains") ? given.domains() : read.domains(),
                Stream.concat(
                                read.feats().stream()
                                        .filter(feat -> !dropped.contains(feat)
                                                && !given.feats().contains(feat)),
                                given.feats().stream())
                        .toList(),
                Objects.requireNonNullElse(given.familiar(), read.familiar()),
                Objects.requireNonNullElse(given.evil(), read.evil()),
                Objects.requireNonNullElse(given.npc(), read.npc()),
                Copy.except(read.doubts(), this::settles));
    }

    /** A class that the file lacks is added, or takes the place and the spells of a file's only class. */
    private List<ImportedClass> classes(ImportedCaster read, Numbers numbers, Game game) {
        Map<String, ImportedClass> lists = new LinkedHashMap<>();
        read.classes().forEach(each -> lists.put(each.name(), each));
        ImportedClass first = read.classes().get(0);
        if (lists.size() == 1 && !levels.isEmpty() && !levels.containsKey(first.name())) {
            lists.clear();
            lists.put(levels.keySet().iterator().next(), first);
        }
        levels.keySet()
                .forEach(name ->
                        lists.putIfAbsent(name, new ImportedClass(name, null, 0, 0, null, List.of(), List.of())));
        List<ImportedClass> classes = new ArrayList<>();
        lists.forEach((name, each) -> {
            Integer level = numbers.get(name);
            if (level != null && !dropped.contains(name)) {
                Game home = Stream.of(game, game.other())
                        .filter(one -> Catalogue.of(one).castingClass(name).isPresent())
                        .findFirst()
                        .orElse(null);
                Ability ability = home == null
                        ? each.ability()
                        : Catalogue.of(home).castingClass(name).orElseThrow().ability();
                int bonus = Objects.requireNonNullElse(numbers.get(Numbers.CL_BONUS), 0);
                classes.add(new ImportedClass(name, home, level, bonus, ability, each.known(), each.prepared()));
            }
        });
        return List.copyOf(classes);
    }

    private List<Advancement> prestige(ImportedCaster read, List<String> classes) {
        List<Advancement> typed = given.prestige().stream()
                .map(Prestige::parse)
                .map(each -> new Advancement(each.name(), each.levels(), each.advances()))
                .toList();
        Stream<Advancement> kept = read.prestige().stream()
                .filter(each -> !dropped.contains(each.name())
                        && typed.stream().noneMatch(other -> other.name().equals(each.name())))
                .map(each -> new Advancement(
                        each.name(), each.levels(), Copy.except(each.classes(), name -> !classes.contains(name))))
                .filter(each -> !each.classes().isEmpty());
        return Stream.concat(kept, typed.stream()).toList();
    }

    private boolean settles(Doubt doubt) {
        return switch (doubt.about()) {
            case Doubt.LEVEL -> !levels.isEmpty() || !given.prestige().isEmpty() || given.clBonus() != null;
            case Doubt.CLASS -> !levels.isEmpty() || given.like() != null;
            case "domains" -> !given.domains().isEmpty();
            default -> given.scores().keySet().stream().map(Keywords::of).anyMatch(doubt.about()::equals);
        };
    }
}
