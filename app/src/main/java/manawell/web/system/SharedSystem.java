package manawell.web.system;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import manawell.campaign.Campaign;
import manawell.campaign.Result;
import manawell.campaign.Step;
import manawell.command.RulesetSource;
import manawell.engine.RulesetValidator;
import manawell.ruleset.Ruleset;
import manawell.ruleset.Rulesets;
import manawell.spell.Game;
import manawell.text.Words;
import manawell.util.BadInput;
import manawell.util.Keywords;

/**
 * The system that a link holds, read and checked.
 *
 * @param text its file, as the author wrote it
 * @param empty a campaign under it that has no casters and is stored nowhere
 */
public record SharedSystem(SystemLink link, String text, RulesetSource source, Campaign empty) {
    private static final Pattern BUILDS_ON = Pattern.compile("(?m)^(extends|borrows):");

    /** Leaves room for a number after a campaign's name. */
    private static final int LONGEST_TITLE = 50;

    static SharedSystem open(SystemLink link) {
        String text = PackedText.unpack(link.rules());
        try {
            RulesetSource source = RulesetValidator.resolve(link.name() + ".yaml", text, Rulesets.Parents.NONE);
            return new SharedSystem(
                    link, text, source, campaignAfter(Step.start(link.game(), source, link.settings())));
        } catch (BadInput e) {
            throw new BadInput("its ruleset has a mistake: " + e.getMessage());
        }
    }

    static Campaign campaignAfter(Result result) {
        if (result instanceof Result.Denied denied) {
            throw new BadInput(Words.of(denied.refusal()));
        }
        return ((Result.Done) result).campaign();
    }

    public Game game() {
        return link.game();
    }

    public Ruleset rules() {
        return empty.rulebook().main();
    }

    /** Those that are not at their usual values. */
    public Map<String, String> settings() {
        return empty.rulebook().setup().settings();
    }

    /** The classes of its game that it covers. */
    public List<String> classes() {
        return rules().classes().names(game()).stream()
                .filter(rules().classes()::covers)
                .toList();
    }

    /** The covered class that a user named. */
    String covered(String typed) {
        String name = Keywords.fold(typed);
        if (!classes().contains(name)) {
            throw Keywords.unknown("class", typed, classes());
        }
        return name;
    }

    /** Whether its file leaves something to a built-in ruleset. */
    public boolean buildsOnAnother() {
        return BUILDS_ON.matcher(text).find();
    }

    /** A name for a campaign under it: as much of its title as is plain words. */
    String campaignName() {
        String words =
                rules().about().title().replaceAll("[^\\p{L}\\p{N}'()-]+", " ").strip();
        return words.isEmpty() || words.length() > LONGEST_TITLE ? "Shared system" : words;
    }

    /** A name for its file that is fit for a URL. */
    String fileName() {
        String plain = source.name().replaceAll("[^A-Za-z0-9]+", "-").replaceAll("^-|-$", "");
        return (plain.isEmpty() ? "ruleset" : plain) + ".yaml";
    }
}
