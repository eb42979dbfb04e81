package manawell.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import manawell.cli.verb.VerbBodies;
import manawell.json.Json;
import manawell.local.LocalCampaigns;
import manawell.play.User;
import manawell.util.BadInput;

/** Turns a script's lines into bodies for the API. It plays them too, since a line's meaning can rest on the campaign. */
public final class ScriptTerminal implements AutoCloseable {
    private static final Map<String, Parser> PARSERS = new HashMap<>();

    private final CampaignSelection selection = new CampaignSelection(LocalCampaigns::scratch);
    private final Session session;

    public ScriptTerminal(Path folder) {
        OutputStream unread = OutputStream.nullOutputStream();
        StandardStreams streams = new StandardStreams(InputStream.nullInputStream(), unread, unread, false, false);
        session = new Session(new CommandRunner(streams, selection, folder), true, null);
    }

    /** A line that only looks becomes a request for the status. One that the terminal cannot read throws {@link BadInput}. */
    public Map<Object, Object> bodyFor(String line) {
        Invocation typed = Invocation.of(ScriptLine.words(line));
        Verb verb = PARSERS.computeIfAbsent(typed.verb().name(), name -> new Parser(typed.verb()))
                .parse(typed.args())
                .verb();
        try {
            Map<Object, Object> body = VerbBodies.of(verb, session);
            if (body.isEmpty()) {
                return loggedBy(verb);
            }
            try {
                verb.run(session);
            } catch (BadInput forTheApiToFind) {
                // The API must say the same of this body.
            }
            return body;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Map<Object, Object> loggedBy(Verb verb) throws IOException {
        long before = session.table().version(User.GM);
        verb.run(session);
        if (session.table().version(User.GM) == before) {
            return new LinkedHashMap<>(Map.of("command", "status"));
        }
        StringWriter export = new StringWriter();
        session.table().export(export);
        List<?> log = (List<?>) Runner.object(Json.tree(export.toString())).get("log");
        return new LinkedHashMap<>(
                Runner.object(Runner.object(log.get(log.size() - 1)).get("asked")));
    }

    @Override
    public void close() {
        selection.close();
    }
}
