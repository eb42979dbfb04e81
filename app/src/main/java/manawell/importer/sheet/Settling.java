package manawell.importer.sheet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import manawell.importer.sheet.ImportedCaster.Advancement;
import manawell.importer.sheet.ImportedCaster.Doubt;
import manawell.input.Keywords;
import manawell.spell.Ability;
import manawell.spell.CastingClass;
import manawell.spell.Catalogue;
import manawell.spell.Domain;
import manawell.spell.Metamagic;
import manawell.spell.School;

/** Makes a caster of a draft: which classes cast, whose spells are whose, and what is left in doubt. */
public final class Settling {
    private static final List<String> LIKELY = List.of("sorcerer", "cleric", "wizard", "druid", "bard");

    private final Draft draft;
    private final Catalogue catalogue;
    private final SpellEntries spells;

    private Settling(Draft draft) {
        this.draft = draft;
        catalogue = Catalogue.of(draft.game);
        spells = new SpellEntries(draft.game);
    }

    /** The caster; empty if the character casts no spells. */
    public static Optional<ImportedCaster> of(Draft draft) {
        return new Settling(draft).caster();
    }

    private Optional<ImportedCaster> caster() {
        List<Draft.Entry> entries = draft.entries.stream()
                .flatMap(
                        entry -> spells
                                .read(entry.spell())
                                .map(spell -> new Draft.Entry(entry.owner(), spell, entry.prepared()))
                                .stream())
                .toList();
        if (!draft.hasCastingClass() && !entries.isEmpty()) {
            guessClass(entries);
        }
        List<ClassDraft> casting = new ArrayList<>();
        List<ClassDraft> others = new ArrayList<>();
        for (ClassDraft each : draft.classes.values()) {
            each.game = Stream.of(draft.game, draft.game.other())
                    .filter(game -> Catalogue.of(game).castingClass(each.name).isPresent()
                            && (each.casts || game == draft.game))
                    .findFirst()
                    .orElse(null);
            boolean casts = each.game != null
                    || ClassNames.isPsionic(each.name)
                    || (each.casts && PrestigeClass.named(each.name).isEmpty());
            (casts && !each.name.isEmpty() ? casting : others).add(each);
        }
        if (casting.isEmpty()) {
            return Optional.empty();
        }
        entries.forEach(entry -> place(entry, casting));
        casting.removeIf(
                each -> each.level == 0 && each.casterLevel == 0 && each.known.isEmpty() && each.prepared.isEmpty());
        List<Advancement> prestige = Levels.settle(draft, casting, others);
        if (casting.stream().noneMatch(ClassDraft::hasSpellsYet)) {
            return Optional.empty();
        }
        casting.sort(Comparator.comparing(each -> !each.hasSpellsYet()));
        List<ImportedClass> classes = casting.stream().map(this::finished).toList();
        Features features = draft.features;
        List<String> domains = domains(casting);
        boolean wizard = draft.classes.containsKey("wizard");
        return Optional.of(new ImportedCaster(
                draft.name,
                draft.game,
                classes,
                prestige,
                others.stream()
                        .mapToInt(other -> PrestigeClass.named(other.name)
                                .map(core -> core.bonusSpells(draft.game, other.level))
                                .orElse(0))
                        .sum(),
                Collections.unmodifiableMap(draft.scores),
                draft.fortitude,
                draft.concentration,
                wizard && features.school != School.UNIVERSAL ? features.school : null,
                wizard ? List.copyOf(features.banned) : List.of(),
                domains,
                features.feats.stream()
                        .flatMap(feat -> catalogue.metamagic(feat).stream())
                        .map(Metamagic::name)
                        .distinct()
                        .toList(),
                features.familiar,
                draft.evil,
                draft.npc,
                doubts(classes)));
    }

    private void guessClass(List<Draft.Entry> entries) {
        boolean prepares = entries.stream().anyMatch(Draft.Entry::prepared);
        String best = LIKELY.stream()
                .filter(name -> !prepares
                        || catalogue.castingClass(name).orElseThrow().preparation()
                                == CastingClass.Preparation.PREPARED)
                .max(Comparator.comparingLong(name -> entries.stream()
                        .filter(entry -> lists(name, entry.spell()))
                        .count()))
                .orElseThrow();
        draft.classNamed(best).castsAt(draft.unownedCasterLevel);
        draft.doubt(Doubt.CLASS, "the file names no casting class; its spells best fit a " + best);
    }

    private boolean lists(String className, ListedSpell listed) {
        return spells.spell(listed.name())
                .map(spell -> spell.levels().get(className))
                .equals(Optional.of(listed.level()));
    }

    private void place(Draft.Entry entry, List<ClassDraft> casting) {
        ListedSpell spell = entry.spell();
        ClassDraft owner = casting.stream()
                .max(Comparator.<ClassDraft, Boolean>comparing(each -> each.name.equals(entry.owner()))
                        .thenComparing(each -> spell.domain() && takesDomains(each))
                        .thenComparing(each -> lists(each.name, spell))
                        .thenComparing(each -> each.table()
                                .map(table -> isSpontaneous(table) != entry.prepared())
                                .orElse(false))
                        .thenComparing(ClassDraft::hasSpellsYet))
                .orElseThrow();
        if (entry.owner().isEmpty()) {
            owner.castsAt(draft.unownedCasterLevel);
        }
        boolean prepared =
                entry.prepared() && !owner.table().map(Settling::isSpontaneous).orElse(false);
        List<ListedSpell> list = prepared ? owner.prepared : owner.known;
        if (prepared || list.stream().noneMatch(other -> other.name().equals(spell.name()))) {
            boolean domain = prepared && spell.domain() && spell.level() > 0 && takesDomains(owner);
            list.add(new ListedSpell(
                    spell.name(), spell.level(), spell.copies(), spell.metamagic(), domain, spell.school()));
        }
    }

    private static boolean isSpontaneous(CastingClass table) {
        return table.preparation() == CastingClass.Preparation.SPONTANEOUS;
    }

    private static boolean takesDomains(ClassDraft each) {
        return each.table()
                .map(CastingClass::extraSlot)
                .filter(slot -> slot == CastingClass.ExtraSlot.DOMAIN || slot == CastingClass.ExtraSlot.OPTIONAL_DOMAIN)
                .isPresent();
    }

    private ImportedClass finished(ClassDraft each) {
        Ability ability = each.table().map(CastingClass::ability).orElse(each.ability);
        if (each.game == null && !ClassNames.isPsionic(each.name)) {
            draft.doubt(Doubt.CLASS, "the catalogue has no " + each.name + "; say which class it casts like");
        }
        if (ability != null) {
            checkScore(ability, each.hasSpellsYet() ? Math.min(9, each.highestSpell()) : -1);
        }
        int bonus = each.hasSpellsYet() ? Math.max(0, each.unexplained()) : 0;
        return new ImportedClass(
                each.name, each.game, each.level, bonus, ability, List.copyOf(each.known), List.copyOf(each.prepared));
    }

    /** A score that is missing, or already in doubt, is at least what her spells need. */
    private void checkScore(Ability ability, int highestSpell) {
        String about = Keywords.of(ability);
        int needed = 10 + Math.max(0, highestSpell);
        Integer score = draft.scores.get(ability);
        boolean doubted = draft.doubts.stream().anyMatch(doubt -> doubt.about().equals(about));
        if (score == null || (doubted && highestSpell >= 0 && score < needed)) {
            draft.scores.put(ability, needed);
            draft.doubt(
                    about,
                    (score == null ? "the file gives none" : score + " is too low")
                            + "; the spells listed need at least " + needed);
        }
    }

    private List<String> domains(List<ClassDraft> casting) {
        List<String> domains = new ArrayList<>();
        if (casting.stream().anyMatch(each -> each.game == null || takesDomains(each))) {
            for (String name : draft.features.domains) {
                Optional<Domain> domain = catalogue.domain(name).or(() -> Catalogue.of(draft.game.other())
                        .domain(name));
                domains.add(domain.map(Domain::name).orElse(name));
                if (domain.isEmpty()) {
                    draft.doubt("domains", "the catalogue lacks the spells of the " + name + " domain");
                }
            }
        }
        return domains.stream().distinct().toList();
    }

    /** Doubts about scores that she neither casts with nor saves with would only be noise. */
    private List<Doubt> doubts(List<ImportedClass> classes) {
        Set<String> idle = Stream.of(Ability.STR, Ability.DEX, Ability.INT, Ability.WIS, Ability.CHA)
                .filter(ability ->
                        classes.stream().noneMatch(each -> each.ability() == ability || each.ability() == null))
                .map(Keywords::of)
                .collect(Collectors.toSet());
        return draft.doubts.stream()
                .filter(doubt -> !idle.contains(doubt.about()))
                .toList();
    }
}
