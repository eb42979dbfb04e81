package manawell.browser.same;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import manawell.campaign.PlayScripts;
import manawell.cli.ScriptTerminal;
import manawell.util.BadInput;
import manawell.util.Copy;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Plays the scripted examples through the API. {@code -Dmanawell.plays=FOLDER} adds that folder's scripts. */
class SamePlaysTest {
    @RegisterExtension
    static final Editions EDITIONS = new Editions();

    private final Random seeds = new Random(1);

    static List<Path> scripts() throws IOException {
        List<Path> scripts = new ArrayList<>(PlayScripts.in(PlayScripts.EXAMPLES));
        scripts.addAll(PlayScripts.in(Path.of("../app/src/test/resources/plays")));
        String further = System.getProperty("manawell.plays");
        if (further != null) {
            scripts.addAll(PlayScripts.in(Path.of(further)));
        }
        return scripts;
    }

    @ParameterizedTest
    @MethodSource("scripts")
    void everyScriptAnswersAsItExpectsAndAsOnTheJvm(Path script) throws IOException {
        try (ScriptTerminal terminal = new ScriptTerminal(script.getParent())) {
            assertThat(PlayScripts.faults(Files.readAllLines(script), line -> answer(terminal, line)))
                    .as(script.toString())
                    .isEmpty();
        }
        EDITIONS.lookAround();
    }

    private Map<String, Object> answer(ScriptTerminal terminal, String line) {
        Map<Object, Object> body;
        try {
            body = terminal.bodyFor(line);
        } catch (BadInput neverSent) {
            return Map.of("ok", false, "bad", true, "error", neverSent.getMessage());
        }
        boolean starts = !body.containsKey("command");
        if (starts) {
            body.put("name", EDITIONS.newName());
        } else {
            body.putIfAbsent("seed", seeds.nextLong());
        }
        Reply reply = EDITIONS.ask(Call.post(starts ? "/api/campaigns" : Editions.API + "/commands", body));
        return Copy.with(reply.json(), "bad", reply.status() == 400);
    }
}
