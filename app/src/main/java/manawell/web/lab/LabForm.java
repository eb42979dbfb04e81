package manawell.web.lab;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import manawell.campaign.Campaign;
import manawell.command.RulesetSource;
import manawell.figures.Trial;
import manawell.input.BadInput;
import manawell.lab.Day;
import manawell.lab.NamedSpell;
import manawell.lab.Plan;
import manawell.lab.Question;
import manawell.ruleset.Ruleset;
import manawell.ruleset.Rulesets;
import manawell.ruleset.Setting;
import manawell.web.site.Fields;

/** The Lab's controls, read. */
record LabForm(Campaign campaign, Fields fields) {
    /** The file name by which complaints know the editor's text. */
    private static final String FILE = "house-rules";

    List<RulesetSource> rulesets() {
        List<RulesetSource> picked = fields.all("rules").stream()
                .distinct()
                .map(name -> Offer.source(campaign, name))
                .toList();
        if (picked.isEmpty()) {
            throw new BadInput("pick at least one ruleset");
        }
        return picked;
    }

    /** The editor's text, taken as typed so that a complaint's line number is right. */
    RulesetSource houseRule() {
        return Trial.resolve(
                FILE, String.join("", fields.values().getOrDefault("text", List.of())), Rulesets.Parents.NONE);
    }

    int level() {
        return BadInput.inRange("the level", fields.number("level").orElse(10), 1, 20);
    }

    /** Those of the chosen settings that any of these rulesets has. */
    Map<String, String> settings(List<RulesetSource> rulesets) {
        Map<String, String> settings = new TreeMap<>();
        Fields chosen = fields.under("settings.");
        for (RulesetSource source : rulesets) {
            for (Setting setting : Ruleset.of(source, Map.of()).settings()) {
                chosen.find(setting.key()).ifPresent(value -> settings.put(setting.key(), value));
            }
        }
        return settings;
    }

    Question question(List<RulesetSource> rulesets) {
        NamedSpell spell = fields.find("spell")
                .map(name -> new NamedSpell(name, fields.find("power").orElse(null), fields.all("metamagic")))
                .orElse(null);
        return Question.of(rulesets.get(0), campaign.game(), fields.required("class"))
                .withSettings(settings(rulesets))
                .withScores(
                        fields.find("score").orElse(null),
                        fields.find("con").orElse(null),
                        fields.find("fort").orElse(null))
                .withDay(Day.parse(
                        fields.required("fights") + "x" + fields.required("rounds"),
                        fields.required("gap"),
                        fields.required("doing")))
                .withPlan(Plan.parse(fields.required("plan")))
                .withSpell(spell);
    }
}
