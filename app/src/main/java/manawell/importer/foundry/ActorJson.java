package manawell.importer.foundry;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import manawell.importer.sheet.ImportLimits;
import manawell.importer.sheet.Text;
import manawell.json.BrokenJson;
import manawell.util.BadInput;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;

/** Streams a Foundry export and keeps only the keys that bear on casting, which are a small part of it. */
final class ActorJson {
    private static final Set<String> KEPT = Set.copyOf(Text.items(
            "name type items system data _stats systemId flags exportSource D35E skills spt "
                    + "abilities str dex con int wis cha value total drain damage userPenalty "
                    + "details alignment notes biography description attributes savingThrows fort ref will hp "
                    + "spells spellbooks primary secondary tertiary spelllike atWill class inUse ability bonusPrestigeCl cl formula "
                    + "autoSpellLevelCalculationFormula classType subType tag customTag levels level "
                    + "spellbook school preparation maxAmount max domain isDomainSpell specialPrepared "
                    + "changes subTarget target operator modifier active buffType equipped disabled",
            " "));

    private final JsonParser parser;
    private int values;

    private ActorJson(JsonParser parser) {
        this.parser = parser;
    }

    /** The kept keys as a tree, in which numbers and truth values are text. */
    static Node parse(String json) {
        JsonFactory factory = JsonFactory.builder()
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxNestingDepth(ImportLimits.NESTING)
                        .build())
                .build();
        try (JsonParser parser = factory.createParser(ObjectReadContext.empty(), json)) {
            parser.nextToken();
            return new ActorJson(parser).value();
        } catch (StreamConstraintsException e) {
            throw new BadInput("the JSON nests deeper than the limit of " + ImportLimits.NESTING
                    + ", or holds a value that is too long");
        } catch (JacksonException e) {
            throw BrokenJson.explained(e);
        }
    }

    /** Whether every key on the way to a value is kept; a reader that asked for another would find nothing. */
    static boolean keeps(String pointer) {
        return Arrays.stream(pointer.substring(1).split("/", -1)).allMatch(KEPT::contains);
    }

    private Node value() {
        ImportLimits.checkCount("values", ++values, ImportLimits.VALUES);
        if (parser.currentToken() == JsonToken.START_ARRAY) {
            List<Node> array = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                array.add(value());
            }
            return new Node(array);
        } else if (parser.currentToken() == JsonToken.START_OBJECT) {
            Map<String, Node> object = new LinkedHashMap<>();
            for (String key = parser.nextName(); key != null; key = parser.nextName()) {
                parser.nextToken();
                if (KEPT.contains(key)) {
                    object.put(key, value());
                } else {
                    parser.skipChildren();
                }
            }
            return new Node(object);
        }
        return new Node(parser.currentToken() == JsonToken.VALUE_NULL ? null : parser.getString());
    }
}
