package manawell.importer.herolab;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import manawell.importer.sheet.ClassDraft;
import manawell.importer.sheet.ClassNames;
import manawell.importer.sheet.DailyUse;
import manawell.importer.sheet.Draft;
import manawell.importer.sheet.Features;
import manawell.importer.sheet.ImportLimits;
import manawell.importer.sheet.ListedSpell;
import manawell.importer.sheet.Text;
import manawell.spell.Game;
import manawell.spell.School;
import manawell.state.SheetFigure;
import manawell.util.BadInput;

/** Reads Hero Lab's XML export, and the zipped portfolio that holds one such export for each character. */
public final class HeroLab {
    private static final int MOST_ENTRIES = 5000;
    private static final Pattern USES = Pattern.compile("(?i)\\((?:(\\d{1,3})/day|at will|(constant))");

    private HeroLab() {}

    /** Reads each export in a portfolio, whose bytes {@code decoder} turns into text. */
    public static List<Draft> readPortfolio(byte[] zipped, Function<byte[], String> decoder) {
        List<byte[]> exports = new ArrayList<>();
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(zipped), StandardCharsets.ISO_8859_1)) {
            int unzipped = 0;
            int entries = 0;
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                ImportLimits.checkCount("zipped files", ++entries, MOST_ENTRIES);
                byte[] content = zip.readNBytes(ImportLimits.UNZIPPED_BYTES - unzipped + 1);
                unzipped += content.length;
                ImportLimits.checkSize("the unzipped portfolio", unzipped, ImportLimits.UNZIPPED_BYTES);
                if (entry.getName().startsWith("xl/") || entry.getName().equals("content.xml")) {
                    throw new BadInput("this is a workbook; save the sheet of spells as CSV and import that");
                }
                if (entry.getName().contains("statblocks_xml")
                        && entry.getName().endsWith(".xml")) {
                    ImportLimits.checkSize("the XML", content.length, ImportLimits.CHARACTER_BYTES);
                    exports.add(content);
                }
            }
        } catch (IOException e) {
            throw new BadInput("the zip file is damaged or cut short; save the portfolio again");
        }
        if (exports.isEmpty()) {
            throw new BadInput("the zip file holds no Hero Lab stat blocks (statblocks_xml)");
        }
        return exports.stream()
                .flatMap(xml -> readXml(decoder.apply(xml)).stream())
                .toList();
    }

    public static List<Draft> readXml(String xml) {
        Tag root = Xml.parse(xml.stripLeading());
        if (root.text("signature").contains("Hero Lab") || !root.at("portfolio").isEmpty()) {
            throw new BadInput(
                    "this is an old Hero Lab portfolio, which holds no totals; save it again in a current Hero Lab, or export it as XML");
        }
        List<Tag> characters = new ArrayList<>(root.at("public", "character"));
        if (characters.isEmpty()) {
            throw new BadInput("the XML is not a Hero Lab export: it has no <character> under <public>");
        }
        for (int i = 0; i < characters.size(); i++) {
            characters.addAll(characters.get(i).at("minions", "character"));
            ImportLimits.checkCount("characters", characters.size(), ImportLimits.CHARACTERS);
        }
        return characters.stream().map(HeroLab::character).toList();
    }

    private static Draft character(Tag character) {
        boolean hasSpot = character.at("skills", "skill").stream()
                .anyMatch(skill -> skill.text("name").equals("Spot"));
        Draft draft = new Draft(character.text("name"), hasSpot ? Game.V35 : Game.PF1);
        draft.npc(character.text("role").equals("npc"));
        draft.listsSpellsAhead();
        character.at("alignment").forEach(alignment -> draft.alignment(alignment.text("name")));
        for (Tag attribute : character.at("attributes", "attribute")) {
            Text.ability(attribute.text("name")).ifPresent(ability -> attribute
                    .at("attrvalue")
                    .forEach(value -> draft.score(
                            ability,
                            value.number("modified").orElse(value.number("base").orElse(0)))));
        }
        for (Tag save : character.at("saves", "save")) {
            Stream.of(SheetFigure.FORT, SheetFigure.REFLEX, SheetFigure.WILL)
                    .filter(figure -> save.text("name").startsWith(figure.label()))
                    .forEach(figure -> save.number("save").ifPresent(bonus -> draft.figure(figure, bonus)));
        }
        character.at("health").forEach(health -> health.number("hitpoints")
                .ifPresent(hp -> draft.figure(SheetFigure.HP, hp)));
        for (Tag written : character.at("classes", "class")) {
            ClassDraft found = draft.classNamed(written.text("name"))
                    .addLevels(written.number("level").orElse(0));
            if (!written.text("spells").isEmpty()) {
                found.castsAt(written.number("casterlevel").orElse(0));
                written.number("concentrationcheck").ifPresent(draft::concentration);
            }
        }
        readFeatures(draft.features(), character);
        readDailyUses(draft, character);
        readSpells(draft, character.at("spellsknown", "spell"), false);
        readSpells(draft, character.at("spellbook", "spell"), false);
        readSpells(draft, character.at("spellsmemorized", "spell"), true);
        return draft;
    }

    private static void readFeatures(Features features, Tag character) {
        character.at("feats", "feat").forEach(feat -> features.add(feat.text("name")));
        character.at("minions", "character").forEach(minion -> features.add(minion.text("type")));
        for (Tag special : character.at("*", "special")) {
            features.add(special.text("name"));
            // An opposition school appears under its bare name, and only its description tells it from a specialty.
            if (Text.school(special.text("name")).isPresent()
                    && special.content("description").matches("(?s).*(?:2|two) (?:spell )?slots.*")) {
                features.ban(special.text("name"));
            }
        }
    }

    /** Names carry their uses, as in "Hand of the Apprentice (12/day) (Su)". */
    private static void readDailyUses(Draft draft, Tag character) {
        for (Tag ability : character.at("spelllike", "special")) {
            String name = ability.text("name");
            Matcher uses = USES.matcher(name);
            if (uses.find()) {
                draft.daily(new DailyUse(
                        name.substring(0, uses.start()),
                        uses.group(2) == null ? DailyUse.Kind.SPELL_LIKE : DailyUse.Kind.CONSTANT,
                        uses.group(1) == null ? 0 : Integer.parseInt(uses.group(1)),
                        0,
                        0));
            }
        }
        for (Tag resource : character.at("trackedresources", "trackedresource")) {
            String name = resource.text("name");
            if (name.contains("/day")) {
                resource.number("max").ifPresent(max -> draft.daily(DailyUse.total(name.split("[(\\d]", 2)[0], max)));
            }
        }
    }

    private static void readSpells(Draft draft, List<Tag> spells, boolean prepared) {
        for (Tag spell : spells) {
            String owner = spell.text("class");
            boolean domain = prepared && owner.isEmpty();
            School school = Text.school(spell.content("spellschool")).orElse(null);
            if (!draft.hasClass(owner) && !ClassNames.inEitherGame(ClassNames.plain(owner))) {
                owner = "";
            }
            if (!draft.hasCastingClass() || (!draft.hasClass(owner) && !owner.isEmpty())) {
                draft.castsAt(owner, spell.number("casterlevel").orElse(0));
            }
            draft.list(
                    owner,
                    new ListedSpell(spell.text("name"), spell.number("level").orElse(0), 1, List.of(), domain, school),
                    prepared);
        }
    }
}
