package manawell.web.lab;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import manawell.campaign.Campaign;
import manawell.command.RulesetSource;
import manawell.ruleset.Cookbook;
import manawell.ruleset.RulesetNames;
import manawell.ruleset.Rulesets;

/** The rulesets that the Lab offers in a campaign: its own copies, the other built-in ones, and the cookbook. */
public final class RulesetChoices {
    /** Marks a name as the cookbook's, since a campaign may have its own ruleset of that name. No name has a colon. */
    private static final String COOKBOOK = "cookbook:";

    private static final Map<String, RulesetSource> PACKED = new ConcurrentHashMap<>();

    private RulesetChoices() {}

    static RulesetSource source(Campaign campaign, String name) {
        if (name.startsWith(COOKBOOK)) {
            return PACKED.computeIfAbsent(name, absent -> Cookbook.source(name.substring(COOKBOOK.length())));
        }
        RulesetSource own = campaign.rulebook().setup().rulesets().get(name);
        return own != null ? own : builtIn(name);
    }

    /** The cookbook's names, by the value with which the editor asks for each. */
    public static Map<String, String> cookbook() {
        Map<String, String> choices = new LinkedHashMap<>();
        Cookbook.NAMES.forEach(name -> choices.put(COOKBOOK + name, name));
        return choices;
    }

    private static RulesetSource builtIn(String name) {
        return Rulesets.BUILT_IN.contains(name)
                ? PACKED.computeIfAbsent(name, Rulesets::builtIn)
                : Rulesets.builtIn(name);
    }

    /** What the editor's text is called, and so a ruleset that gives itself no name. A house rule keeps its own. */
    public static String draftFile(Campaign campaign, String name) {
        return (isHouseRule(source(campaign, name)) ? name.replace(COOKBOOK, "") : RulesetNames.UNNAMED) + ".yaml";
    }

    private static boolean isHouseRule(RulesetSource source) {
        return !source.written().isEmpty() || !Rulesets.BUILT_IN.contains(source.name());
    }

    /** The text for the editor to start from. A built-in ruleset comes under a new name. */
    public static String draft(Campaign campaign, String name) {
        RulesetSource source = source(campaign, name);
        return isHouseRule(source)
                ? asWritten(source)
                : "name: house-rules\ntitle: House Rules\n"
                        + asWritten(source).replaceAll("(?m)^(name|title):.*\\R", "");
    }

    /** A ruleset's file with its comments. One that extends another file, which no page can reach, comes merged with it. */
    public static String asWritten(RulesetSource source) {
        if (isHouseRule(source)) {
            return source.written().size() == 1 ? source.written().get(0).text() : source.text();
        }
        return source.equals(builtIn(source.name())) ? Rulesets.builtInText(source.name()) : source.text();
    }

    /** The class of the party's first caster, or else the one that every built-in ruleset covers. */
    public static String usualClass(Campaign campaign) {
        List<String> known = campaign.rulebook().main().classes().names(campaign.game());
        return campaign.casters().values().stream()
                .map(caster -> caster.sheet().classes().get(0).name())
                .filter(known::contains)
                .findFirst()
                .orElse("sorcerer");
    }
}
