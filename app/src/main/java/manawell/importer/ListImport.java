package manawell.importer;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import manawell.campaign.Campaign;
import manawell.caster.Caster;
import manawell.caster.ClassLevel;
import manawell.caster.SpellList;
import manawell.command.Command;
import manawell.command.ListCommand;
import manawell.command.SetupCommand;
import manawell.figures.ClassFigures;
import manawell.importer.sheet.ImportedClass;
import manawell.importer.sheet.ListedSpell;
import manawell.lists.Allowance;
import manawell.lists.Repertoire;
import manawell.lists.Spells;
import manawell.spell.CastingClass;
import manawell.spell.Game;
import manawell.spell.Library;
import manawell.spell.Metamagic;
import manawell.spell.School;
import manawell.spell.Spell;
import manawell.spell.SpellNames;
import manawell.value.Copy;

/** Enters one class's known and prepared spells, in the way that its ruleset keeps them. */
final class ListImport {
    private static final int NINTH = ClassFigures.NINTH;

    private final Rehearsal rehearsal;
    private final String caster;
    private final ImportedClass read;

    /** Each spell that the file lists, under the campaign's name for it. */
    private final Map<String, ListedSpell> listed = new LinkedHashMap<>();

    ListImport(Rehearsal rehearsal, String caster, ImportedClass read) {
        this.rehearsal = rehearsal;
        this.caster = caster;
        this.read = read;
    }

    void run() {
        List<ListedSpell> entries = Stream.concat(read.known().stream(), read.prepared().stream())
                .filter(entry -> levelOf(entry) <= NINTH)
                .sorted(Comparator.comparingInt(ListImport::levelOf))
                .toList();
        defineMissing(entries);
        entries.forEach(
                entry -> listed.putIfAbsent(spell(entry.name()).orElseThrow().name(), entry));
        Repertoire repertoire = repertoire();
        Library catalogue = new Library(repertoire.castingClass().entry().game(), Map.of());
        addCantrips(repertoire, catalogue);
        List<String> onList = new ArrayList<>();
        Map<Integer, List<String>> bonus = new TreeMap<>();
        listed.forEach((name, entry) -> {
            Spell spell = spell(name).orElseThrow();
            int level = repertoire.listLevel(spell);
            if (level != Repertoire.OFF_LIST
                    && (level == levelOf(entry) || catalogue.exact(name).isPresent())) {
                onList.add(name);
            } else if (repertoire.domainLevelOf(spell) == Repertoire.OFF_LIST
                    && repertoire.list().find(name).isEmpty()) {
                bonus.computeIfAbsent(levelOf(entry), first -> new ArrayList<>())
                        .add(name);
            }
        });
        if (!onList.isEmpty() && keepsKnownList(repertoire)) {
            learn(onList, repertoire.list());
        }
        bonus.forEach(
                (level, names) -> rehearsal.add(new ListCommand.Learn(caster, names, read.name(), true, level, false)));
        if (repertoire.castingClass().prepares()) {
            prepare();
        }
    }

    /** A spell that the catalogue lacks is on no class's list, so only those who learn it have it. */
    private void defineMissing(List<ListedSpell> entries) {
        Library other = new Library(repertoire().castingClass().entry().game().other(), Map.of());
        Map<String, Spell> missing = new LinkedHashMap<>();
        for (ListedSpell entry : Copy.except(entries, each -> spell(each.name()).isPresent())) {
            School school = Objects.requireNonNullElse(entry.school(), School.UNIVERSAL);
            Spell spell = other.exact(entry.name())
                    .filter(found -> SpellNames.key(found.name()).equals(SpellNames.key(entry.name())))
                    .map(found -> new Spell(
                            found.name(),
                            found.school(),
                            Map.of(),
                            found.castingRounds(),
                            found.traits(),
                            found.scaling(),
                            found.scalingKnown()))
                    .orElseGet(() -> new Spell(entry.name(), school, Map.of(), 0, Set.of(), List.of(), false));
            missing.putIfAbsent(SpellNames.key(spell.name()), spell);
        }
        if (!missing.isEmpty()) {
            rehearsal.add(new SetupCommand.DefineSpells(List.copyOf(missing.values())));
        }
    }

    /** Every wizard's book holds all her cantrips, so some tools do not list them. */
    private void addCantrips(Repertoire repertoire, Library catalogue) {
        boolean unlisted = !read.known().isEmpty() && read.known().stream().noneMatch(entry -> entry.level() == 0);
        if (unlisted && read.name().equals("wizard")) {
            catalogue
                    .all()
                    .filter(spell -> repertoire.listLevel(spell) == 0
                            && !repertoire.castingClass().sheet().banned().contains(spell.school()))
                    .forEach(spell -> listed.putIfAbsent(spell.name(), ListedSpell.of(spell.name(), 0)));
        }
    }

    /** A priest knows her whole list unless the ruleset limits it, and a stat block does not give a wizard's book. */
    private boolean keepsKnownList(Repertoire repertoire) {
        ClassFigures figures = repertoire.castingClass();
        boolean priest = figures.traits().tradition() == CastingClass.Tradition.DIVINE
                && figures.traits().preparation() == CastingClass.Preparation.PREPARED;
        boolean limited =
                new Allowance(repertoire, rehearsal.campaign().allSpells()).knownInAll() != Allowance.UNLIMITED;
        if (priest) {
            return limited && !read.prepared().isEmpty();
        }
        return !read.known().isEmpty()
                || !figures.prepares()
                || repertoire.list().isKnownEntered();
    }

    /** What the limit has no room for, such as bloodline spells, which files do not mark, is learnt as a bonus. */
    private void learn(List<String> names, SpellList had) {
        List<String> swappedOut = had.known().stream()
                .filter(known -> !known.bonus() && !read.known().isEmpty() && !listed.containsKey(known.spell()))
                .map(SpellList.Known::spell)
                .toList();
        if (!swappedOut.isEmpty()) {
            rehearsal.add(new ListCommand.Forget(caster, swappedOut, read.name(), false));
        }
        List<String> fresh = Copy.except(names, name -> had.find(name).isPresent());
        List<String> fitting = fresh;
        if (!fresh.isEmpty() && !rehearsal.allows(learning(fresh, false))) {
            fitting = new ArrayList<>();
            for (String name : fresh) {
                if (rehearsal.allows(learning(Copy.plus(fitting, name), false))) {
                    fitting.add(name);
                }
            }
        }
        List<String> beyond = Copy.except(fresh, fitting::contains);
        if (!fitting.isEmpty()) {
            rehearsal.add(learning(fitting, false));
        }
        if (!beyond.isEmpty()) {
            rehearsal.add(learning(beyond, true));
        }
    }

    private Command learning(List<String> names, boolean bonus) {
        return new ListCommand.Learn(caster, List.copyOf(names), read.name(), bonus, null, false);
    }

    private void prepare() {
        List<String> copies = copies(form -> true);
        if (!copies.isEmpty() && !rehearsal.allows(preparing(copies))) {
            copies = copies(form -> rehearsal.allows(preparing(List.of(form))));
        }
        if (!copies.isEmpty()) {
            rehearsal.add(preparing(copies));
        }
    }

    /** Each prepared copy, in the fullest form that fits. */
    private List<String> copies(Predicate<String> fits) {
        return read.prepared().stream()
                .flatMap(entry -> forms(entry).stream().filter(fits).findFirst().stream()
                        .flatMap(form -> Collections.nCopies(entry.copies(), form).stream()))
                .toList();
    }

    /** An entry as {@code prepare} takes it: in full, then without what a ruleset or the catalogue may disagree with. */
    private static List<String> forms(ListedSpell entry) {
        String feats = entry.metamagic().stream().map(feat -> "+" + feat).collect(Collectors.joining());
        String domain = entry.domain() ? "@domain" : "";
        return Stream.of(feats + "@" + entry.level() + domain, feats + domain, domain, "")
                .map(marks -> entry.name() + marks)
                .toList();
    }

    /** The file is the authority on how many she prepares: items and features that we do not know may add slots. */
    private Command preparing(List<String> copies) {
        return new ListCommand.Prepare(caster, copies, read.name(), List.of(), null, false, false, true);
    }

    private static int levelOf(ListedSpell entry) {
        int added = entry.metamagic().stream()
                .flatMap(feat -> Spells.feat(feat).stream())
                .mapToInt(Metamagic::levels)
                .sum();
        return Math.max(0, entry.level() - added);
    }

    private Optional<Spell> spell(String name) {
        Campaign campaign = rehearsal.campaign();
        Game game = campaign.caster(caster).sheet().classes().stream()
                .filter(each -> each.name().equals(read.name()))
                .map(ClassLevel::game)
                .findFirst()
                .orElseThrow();
        return campaign.allSpells().library(game).exact(name).or(() -> campaign.allSpells()
                .library(campaign.game())
                .exact(name));
    }

    private Repertoire repertoire() {
        Caster now = rehearsal.campaign().caster(caster);
        return new Repertoire(rehearsal.campaign().figures(now).named(read.name()), now.listOf(read.name()));
    }
}
