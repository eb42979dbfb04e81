package manawell.web.lab;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import manawell.campaign.Campaign;
import manawell.command.RulesetSource;
import manawell.lab.Assumptions;
import manawell.lab.Comparison;
import manawell.lab.Day;
import manawell.lab.NamedSpell;
import manawell.lab.PartyMember;
import manawell.lab.Plan;
import manawell.lab.Question;
import manawell.ruleset.Ruleset;
import manawell.ruleset.Setting;
import manawell.util.BadInput;
import manawell.util.Copy;
import manawell.web.form.RulesForm;
import manawell.web.site.Fields;

/** Reads the values of the Lab's controls. */
public record LabForm(Campaign campaign, Fields fields) {
    List<RulesetSource> rulesets() {
        List<RulesetSource> picked = fields.all("rules").stream()
                .distinct()
                .map(name -> RulesetChoices.source(campaign, name))
                .toList();
        if (picked.isEmpty()) {
            throw new BadInput("pick at least one ruleset");
        }
        return baseline().equals(Comparison.YARDSTICK) || fields.all("rules").contains(baseline())
                ? picked
                : Copy.plus(picked, RulesetChoices.source(campaign, baseline()));
    }

    String baseline() {
        return fields.find("baseline").orElse(Comparison.YARDSTICK);
    }

    private Optional<PartyMember> member() {
        return fields.find("caster").map(key -> PartyMember.party(campaign).stream()
                .filter(each -> each.key().equals(key))
                .findFirst()
                .orElseThrow(() -> new BadInput("the party no longer has " + key + "; reload the page")));
    }

    /** The editor's text. */
    public RulesetSource houseRule() {
        return RulesForm.file(fields);
    }

    int level() {
        return member().map(PartyMember::level)
                .orElseGet(() ->
                        BadInput.inRange("the level", fields.number("level").orElse(10), 1, 20));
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

    /** Those of the chosen settings that one ruleset can take, as it does when it is compared with others. */
    public Map<String, String> settingsOf(RulesetSource source) {
        Ruleset ruleset = Ruleset.of(source, Map.of());
        Map<String, String> taken = new TreeMap<>();
        settings(List.of(source)).forEach((key, typed) -> {
            if (ruleset.takes(key, typed)) {
                taken.put(key, ruleset.setting(key).orElseThrow().checked(typed));
            }
        });
        return taken;
    }

    Question question(List<RulesetSource> rulesets) {
        Question plain =
                plainQuestion(rulesets).withWeight(fields.number("weight").orElse(1));
        return member().map(member -> member.askedAbout(plain)).orElse(plain);
    }

    private Question plainQuestion(List<RulesetSource> rulesets) {
        NamedSpell spell = fields.find("spell")
                .map(name -> new NamedSpell(name, fields.orNull("power"), fields.all("metamagic"), campaign.spells()))
                .orElse(null);
        return Question.of(rulesets.get(0), campaign.game(), fields.required("class"))
                .withSettings(settings(rulesets))
                .withScores(fields.orNull("score"), fields.orNull("con"), fields.orNull("fort"))
                .withFigures(figures())
                .withDay(Day.parse(
                        fields.required("fights") + "x" + fields.required("rounds"),
                        fields.required("gap"),
                        fields.required("doing")))
                .withPlan(Plan.parse(fields.required("plan")))
                .withSpell(spell)
                .withAssumptions(new Assumptions(
                        fields.number("spellsPerLevel").orElse(Assumptions.USUAL.spells()),
                        listed("use"),
                        listed("with")));
    }

    /** Each line is written {@code will = 2 + level / 2}. */
    private Map<String, String> figures() {
        Map<String, String> figures = new LinkedHashMap<>();
        for (String line :
                fields.text("figures").lines().filter(each -> !each.isBlank()).toList()) {
            String[] parts = line.split("[=:]", 2);
            if (parts.length < 2) {
                throw new BadInput("write a figure like will = 2 + level / 2, not \"" + line.strip() + "\"");
            }
            figures.put(parts[0].strip(), parts[1].strip());
        }
        return figures;
    }

    private List<String> listed(String name) {
        return List.of(fields.find(name).orElse("").split(",", -1));
    }
}
