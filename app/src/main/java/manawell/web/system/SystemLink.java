package manawell.web.system;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import manawell.command.RulesetSource;
import manawell.ruleset.RulesetNames;
import manawell.spell.Game;
import manawell.util.Copy;
import manawell.util.UserInput;
import manawell.web.lab.RulesetChoices;
import manawell.web.site.Fields;

/**
 * What a link to a system says. People keep these links, so every later version must read them.
 *
 * @param name the name of the ruleset's file, without its ending, which names a ruleset that gives itself no name
 * @param rules the file's text, as {@link PackedText}
 */
public record SystemLink(Game game, String name, Map<String, String> settings, String rules) {
    static final String PATH = "/system";

    private static final String SETTING = "settings.";

    public SystemLink {
        settings = Copy.of(settings);
    }

    static SystemLink to(RulesetSource source, Game game, Map<String, String> settings) {
        return new SystemLink(game, source.name(), settings, PackedText.pack(RulesetChoices.asWritten(source)));
    }

    /** Reads a query or a form, and passes over the fields that are not a link's. */
    static SystemLink read(Fields fields) {
        String rules = fields.find("rules").orElseThrow(PackedText::cutShort);
        Fields chosen = fields.under(SETTING);
        Map<String, String> settings = new TreeMap<>();
        chosen.values().keySet().forEach(key -> chosen.find(key).ifPresent(value -> settings.put(key, value)));
        return new SystemLink(
                fields.find("game").map(Game::parse).orElse(Game.DEFAULT),
                UserInput.name("a ruleset", fields.find("name").orElse(RulesetNames.UNNAMED)),
                settings,
                rules);
    }

    /** The ruleset comes last, so that a link which is cut anywhere is seen to be. */
    public Map<String, String> fields() {
        Map<String, String> fields = new LinkedHashMap<>();
        fields.put("game", game.key());
        if (!name.equals(RulesetNames.UNNAMED)) {
            fields.put("name", name);
        }
        settings.forEach((key, value) -> fields.put(SETTING + key, value));
        fields.put("rules", rules);
        return fields;
    }

    public String query() {
        return fields().entrySet().stream()
                .map(field -> encoded(field.getKey()) + "=" + encoded(field.getValue()))
                .collect(Collectors.joining("&"));
    }

    /** What follows the address of a published page. */
    String ending() {
        return "#" + PATH + "?" + query();
    }

    private static String encoded(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8);
    }
}
