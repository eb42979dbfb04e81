package manawell.cli.verb;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import manawell.cli.Session;
import manawell.cli.Verb;
import manawell.command.RulesetSource;
import manawell.json.Json;

/** What the API must be sent to do as a terminal command does. */
public final class VerbBodies {
    private VerbBodies() {}

    /** It is empty for a command whose work is known only once it has run. */
    public static Map<Object, Object> of(Verb verb, Session session) throws IOException {
        Map<Object, Object> body = new LinkedHashMap<>();
        if (verb instanceof CampaignVerbs.New start) {
            RulesetSource rules = RulesetFiles.load(session, start.rules);
            body.put("rules", rules.written().isEmpty() ? rules.name() : rules);
            body.putAll(Map.of("game", start.game, "settings", start.settings.map()));
        } else if (verb instanceof CommandVerb command) {
            body.putAll((Map<?, ?>) Json.tree(Json.write(command.command(session))));
            body.putAll(Map.of("rolls", command.rolls, "dryRun", command.dryRun));
            body.put("rollAmount", verb instanceof CommandVerb.WithCard card && card.rollAmount);
            body.put("seed", command.seed);
        } else if (verb instanceof HistoryVerbs.Refund refund) {
            body.putAll(Map.of("command", "refund", "entry", refund.entry, "dryRun", refund.dryRun));
        } else if (verb instanceof HistoryVerbs.Undo || verb instanceof HistoryVerbs.Redo) {
            body.put("command", verb instanceof HistoryVerbs.Undo ? "undo" : "redo");
        }
        return body;
    }
}
