package manawell.importer;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import manawell.importer.foundry.FoundryActor;
import manawell.importer.herolab.HeroLab;
import manawell.importer.homebrew.SpellSheet;
import manawell.importer.pcgen.PcgFile;
import manawell.importer.sheet.Draft;
import manawell.importer.sheet.ImportedCaster;
import manawell.importer.sheet.Limits;
import manawell.importer.sheet.Settling;
import manawell.importer.sheet.Text;
import manawell.importer.statblock.StatBlocks;
import manawell.input.BadInput;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Reads any file that can be imported, telling its kind from its content. */
public final class Reading {
    /** What copying from a terminal or a chat leaves in text: colour codes and code fences. */
    private static final Pattern PASTED = Pattern.compile("\\e\\[[\\d;]{0,20}m|(?m)^```\\w{0,20}$");

    private Reading() {}

    /** What the file holds; bad input if it is past a {@link Limits limit}, of no known kind, or has no caster. */
    public static Found of(byte[] file) {
        Limits.checkSize("the file", file.length, Limits.FILE_BYTES);
        String opening = opening(file);
        if (opening.startsWith("PK\u0003\u0004")) {
            return casters(HeroLab.readPortfolio(file));
        } else if (opening.startsWith("<")) {
            return casters(HeroLab.readXml(file));
        } else if (opening.startsWith("{") || opening.startsWith("[{")) {
            return json(file);
        }
        Limits.checkSize("the text", file.length, Limits.TEXT_BYTES);
        String text = PASTED.matcher(FileText.of(file)).replaceAll("");
        if (PcgFile.recognises(text)) {
            return casters(List.of(PcgFile.read(text)));
        }
        Optional<SpellSheet> sheet = SpellSheet.in(text);
        if (sheet.isPresent()) {
            return new Found.Spells(sheet.get().spells());
        } else if (StatBlocks.recognises(text)) {
            return casters(StatBlocks.read(text));
        }
        throw new BadInput(
                text.isBlank()
                        ? "the file is empty"
                        : "this is not a stat block, a Hero Lab, PCGen or Foundry character, a campaign export, or a CSV of spells with columns headed \"name\" and \"levels\"");
    }

    /** Whether a file that starts so is a campaign export, which can then be streamed at any size. */
    public static boolean beginsAnExport(byte[] start) {
        try {
            return opening(start).startsWith("{") && isExport(mapper(), start);
        } catch (JacksonException notWithinTheStart) {
            return false;
        }
    }

    /** The first letters, whatever the byte order mark or the width of a letter. */
    private static String opening(byte[] file) {
        return new String(file, 0, Math.min(file.length, 1000), StandardCharsets.ISO_8859_1)
                .replaceAll("[^!-~\\x03\\x04]", "");
    }

    private static JsonMapper mapper() {
        return new JsonMapper(JsonFactory.builder()
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxNestingDepth(Limits.NESTING)
                        .build())
                .build());
    }

    private static Found json(byte[] file) {
        JsonMapper mapper = mapper();
        try {
            if (isExport(mapper, file)) {
                return new Found.CampaignExport();
            }
            Limits.checkSize("the JSON", file.length, Limits.CHARACTER_BYTES);
            JsonNode root = mapper.readTree(file);
            List<JsonNode> actors = (root.isArray() ? root.valueStream() : Stream.of(root))
                    .filter(FoundryActor::recognises)
                    .toList();
            if (actors.isEmpty()) {
                throw new BadInput("the JSON is neither a Foundry actor nor a campaign export");
            }
            Limits.checkCount("characters", actors.size(), Limits.CHARACTERS);
            return casters(actors.stream().map(FoundryActor::read).toList());
        } catch (StreamConstraintsException e) {
            throw new BadInput("the JSON nests deeper than the limit of " + Limits.NESTING
                    + ", or holds a value that is too long");
        } catch (JacksonException e) {
            String where =
                    e.getLocation() == null ? "" : " at line " + e.getLocation().getLineNr();
            throw new BadInput("the JSON cannot be read" + where + ": "
                    + Text.tidy(e.getOriginalMessage().replaceFirst("(?s) \\(.*", "")));
        }
    }

    private static boolean isExport(JsonMapper mapper, byte[] file) {
        try (JsonParser parser = mapper.createParser(file)) {
            if (parser.nextToken() == JsonToken.START_OBJECT) {
                for (String key = parser.nextName(); key != null; key = parser.nextName()) {
                    if (parser.nextToken().isNumeric() && key.equals("manawell")) {
                        return true;
                    }
                    parser.skipChildren();
                }
            }
            return false;
        }
    }

    private static Found casters(List<Draft> drafts) {
        Limits.checkCount("characters", drafts.size(), Limits.CHARACTERS);
        List<ImportedCaster> casters = new ArrayList<>();
        List<String> others = new ArrayList<>();
        Map<String, Integer> seen = new HashMap<>();
        for (Draft draft : drafts) {
            int place = seen.merge(Text.lower(draft.name()), 1, Integer::sum);
            if (place > 1) {
                draft.number(place);
            }
        }
        drafts.forEach(draft -> Settling.of(draft).ifPresentOrElse(casters::add, () -> others.add(draft.name())));
        if (casters.isEmpty()) {
            String who = String.join(", ", others.subList(0, Math.min(others.size(), 5)));
            throw new BadInput(
                    "the file has no caster" + (who.isEmpty() ? "" : ": no spellcasting was found for " + who));
        }
        return new Found.Casters(List.copyOf(casters), List.copyOf(others));
    }
}
