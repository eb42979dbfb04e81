package manawell.importer;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import manawell.campaign.Campaign;
import manawell.caster.Caster;
import manawell.caster.Prestige;
import manawell.caster.Sheet;
import manawell.command.Command;
import manawell.command.SheetChange;
import manawell.command.SheetCommand;
import manawell.importer.sheet.ImportedCaster;
import manawell.importer.sheet.ImportedCaster.Advancement;
import manawell.importer.sheet.ImportedClass;
import manawell.importer.sheet.ListedSpell;
import manawell.importer.sheet.Text;
import manawell.input.Typed;
import manawell.spell.Ability;
import manawell.spell.Game;
import manawell.spell.Library;
import manawell.value.Copy;
import org.jspecify.annotations.Nullable;

/** One caster on her way into a campaign: what her file says, with the user's corrections laid over it. */
public final class Import {
    /** No corrections. */
    public static final SheetChange AS_READ = SheetChange.of(List.of(), Map.of());

    private final SheetChange given;
    private final Corrections corrections;
    private final Numbers inFile;
    private final @Nullable Sheet before;
    private final ImportedCaster caster;

    /**
     * Settles what would be saved; a caster of the same name in the campaign is the one to update.
     *
     * @param campaign null to look at a file without one
     * @param name null for the file's name for her
     * @param given the flags of {@code add}, which override the file
     */
    public Import(@Nullable Campaign campaign, ImportedCaster read, @Nullable String name, SheetChange given) {
        this.given = given;
        corrections = new Corrections(given);
        inFile = Numbers.of(read);
        String called = name == null ? read.name() : Typed.name("a caster", name);
        before = campaign == null
                ? null
                : Typed.lookUp(campaign.casters(), called).map(Caster::sheet).orElse(null);
        caster = before == null
                ? corrections.applyTo(read, called, inFile)
                : corrections.applyTo(read, before.name(), inFile.keepingCorrections(before, read.unsure()));
    }

    /** The caster as she would be saved, with what is still in doubt. */
    public ImportedCaster caster() {
        return caster;
    }

    public boolean isUpdate() {
        return before != null;
    }

    /** The spells on her lists that the catalogue lacks, which become her own. */
    public List<String> ownSpells() {
        return caster.classes().stream()
                .flatMap(each -> Stream.concat(each.known().stream(), each.prepared().stream())
                        .map(ListedSpell::name)
                        .filter(spell -> new Library(Objects.requireNonNullElse(each.game(), caster.game()), Map.of())
                                .exact(spell)
                                .isEmpty()))
                .distinct()
                .toList();
    }

    /**
     * The one command that saves them all, or none.
     *
     * @param first commands to run before them, such as those that bring in a class's ruleset
     * @throws UnknownClass if a class needs the correction {@code like}
     */
    public static Command command(Campaign campaign, List<Command> first, List<Import> imports) {
        Rehearsal rehearsal = new Rehearsal(campaign);
        first.forEach(rehearsal::add);
        for (Import each : imports) {
            each.checkClasses(rehearsal.campaign());
            if (rehearsal.add(each.sheetCommand())) {
                each.caster.classes().forEach(casting -> new ListImport(rehearsal, each.caster.name(), casting).run());
            }
        }
        return rehearsal.batch();
    }

    private void checkClasses(Campaign campaign) {
        for (ImportedClass each : caster.classes()) {
            boolean known = each.game() != null
                    || given.like() != null
                    || corrections.written(each).contains("@")
                    || campaign.rulebook()
                            .main()
                            .classes()
                            .findInEither(each.name(), caster.game())
                            .isPresent()
                    || (before != null
                            && before.classes().stream()
                                    .anyMatch(hers -> hers.name().equals(each.name())));
            if (!known) {
                throw new UnknownClass(caster.name(), each.name());
            }
        }
    }

    /** An update leaves alone what happens at the table and is in no file: who may see her, and a familiar's death. */
    private Command sheetCommand() {
        Map<String, Advancement> prestige = prestigeByName();
        Optional<ImportedClass> first = caster.classes().stream().findFirst();
        Optional<Ability> fileAbility = caster.classes().stream()
                .filter(each -> each.game() == null)
                .findFirst()
                .map(ImportedClass::ability);
        SheetChange change = new SheetChange(
                caster.classes().stream().map(corrections::written).toList(),
                prestige.entrySet().stream()
                        .map(entry -> entry.getKey() + ":" + entry.getValue().levels() + "="
                                + String.join(",", entry.getValue().classes()))
                        .toList(),
                outgrown(prestige.keySet()),
                caster.scores(),
                before == null
                        ? first.map(ImportedClass::game).orElse(caster.game())
                        : given.game() != null ? given.game() : newClassGame(before),
                given.ability() != null || before != null ? given.ability() : fileAbility.orElse(null),
                given.like(),
                given.spellList(),
                first.map(ImportedClass::casterLevelBonus)
                        .filter(bonus -> bonus != 0 || given.clBonus() != null)
                        .orElse(null),
                caster.fortitude(),
                caster.concentration(),
                caster.school(),
                Copy.except(caster.banned(), school -> school == caster.school()),
                caster.domains(),
                before == null ? Boolean.valueOf(caster.familiar()) : given.familiar(),
                caster.feats(),
                caster.evil() ? Boolean.TRUE : given.evil(),
                before == null ? Boolean.valueOf(caster.npc()) : given.npc(),
                caster.bonusSpells() > 0 ? Integer.valueOf(caster.bonusSpells()) : given.bonusSpells(),
                given.max(),
                given.spellCosts(),
                inFile.noteIn(Objects.requireNonNullElse(given.notes(), before == null ? "" : before.notes())),
                true);
        return before == null
                ? new SheetCommand.Add(caster.name(), change)
                : new SheetCommand.Edit(caster.name(), change);
    }

    /** The game of a class that she has just taken; null if there is none, so that her classes keep theirs. */
    private @Nullable Game newClassGame(Sheet sheet) {
        return caster.classes().stream()
                .filter(each ->
                        sheet.classes().stream().noneMatch(hers -> hers.name().equals(each.name())))
                .findFirst()
                .map(ImportedClass::game)
                .orElse(null);
    }

    /** A sheet has one entry for a name, so further levels that advance other classes are numbered. */
    private Map<String, Advancement> prestigeByName() {
        Map<String, Advancement> named = new LinkedHashMap<>();
        for (Advancement each : caster.prestige()) {
            String name = each.name().replaceAll("[=:]", " ").strip();
            String key = name;
            for (int part = 2; named.containsKey(key); part++) {
                key = name + " (" + part + ")";
            }
            named.put(key, each);
        }
        return named;
    }

    /** What to take off a sheet that is being updated: what was asked, and numbered entries that are gone. */
    private List<String> outgrown(Set<String> prestige) {
        if (before == null) {
            return List.of();
        }
        Stream<String> stale = before.prestige().stream()
                .map(Prestige::name)
                .filter(name -> !prestige.contains(name) && prestige.contains(Text.withoutBrackets(name)));
        return Stream.concat(given.drop().stream(), stale).toList();
    }
}
