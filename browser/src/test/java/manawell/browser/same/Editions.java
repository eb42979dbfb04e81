package manawell.browser.same;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Puts each call to the JVM. At a test's end both compiled pages get the same calls, and must give the same answers. */
final class Editions implements BeforeAllCallback, AfterEachCallback, AfterAllCallback {
    static final String API = "/api/campaigns/{id}";
    static final String PAGES = "/c/{id}";

    /** Real times as numbers, as dates and in the path of the assets, and the lines that tell of the lab's progress. */
    private static final Pattern TIMES = Pattern.compile(
            "\\b[12]\\d{12}\\b|20\\d\\d-\\d\\d-\\d\\d[T ]\\d\\d:\\d\\d(?::[\\d.]+Z)?|(?<=/assets/)\\w+");

    private static final Pattern PROGRESS = Pattern.compile("^(?:\\d+\n)++(?=[=!])");
    private static final int SHOWN = 150;

    private final JvmEdition jvm = new JvmEdition();
    private final RandomIds jvmsIds = new RandomIds();
    private final Map<CompiledPage, RandomIds> pages = new LinkedHashMap<>();
    private final List<Call> calls = new ArrayList<>();
    private final List<String> wanted = new ArrayList<>();
    private int campaigns;

    @Override
    public void beforeAll(ExtensionContext context) {
        List.of("index.html", "older.html").forEach(name -> pages.put(new CompiledPage(name), new RandomIds()));
    }

    /** Gives the JVM's answer, which must not be that of a fault in the program. */
    Reply ask(Call call) {
        Reply reply = jvm.answer(jvmsIds.fillIn(call));
        calls.add(call);
        wanted.add(comparable(reply, jvmsIds));
        assertThat(reply.status()).as("%s", call).isNotEqualTo(500);
        return reply;
    }

    /** Asks what must go through. */
    Reply done(Call call) {
        Reply reply = ask(call);
        assertThat(reply.status()).as("%s: %s", call, reply.body()).isBetween(200, 201);
        return reply;
    }

    /** A name that no campaign has yet. */
    String newName() {
        return "Table " + ++campaigns;
    }

    void start(String rules, String game) {
        done(Call.post("/api/campaigns", Map.of("name", newName(), "rules", rules, "game", game)));
    }

    /** Sends a command, written as JSON with single quotes. */
    Reply command(String json) {
        return ask(Call.post(API + "/commands", json.replace('\'', '"')));
    }

    /** Compares the campaign's export and its pages. */
    void lookAround() {
        done(Call.get(API + "/export"));
        List.of("/party", "/log", "/setup", "/wells").forEach(page -> done(Call.get(PAGES + page)));
        for (Object name : ((Map<?, ?>) done(Call.get(API)).json().get("casters")).keySet()) {
            done(Call.get(PAGES + "/caster", "name", name.toString()));
            done(Call.get(PAGES + "/caster/sheet", "name", name.toString()));
        }
    }

    private static String comparable(Reply reply, RandomIds ids) {
        String text = PROGRESS.matcher(ids.hiddenIn(reply)).replaceFirst("");
        return reply.status() + " " + TIMES.matcher(text).replaceAll("{time}");
    }

    private static String around(int at, String text) {
        return text.substring(Math.max(0, at - SHOWN), Math.min(text.length(), at + SHOWN))
                .replace("\n", "\\n");
    }

    @Override
    public void afterEach(ExtensionContext context) {
        List<String> differences = new ArrayList<>();
        pages.keySet().forEach(page -> page.send(calls));
        pages.forEach((page, ids) -> {
            List<Reply> replies = page.replies();
            for (int i = 0; i < calls.size(); i++) {
                String found = comparable(replies.get(i), ids);
                int at = Arrays.mismatch(wanted.get(i).toCharArray(), found.toCharArray());
                if (at >= 0) {
                    differences.add("\n%s\n  JVM: %s\n  %s: %s"
                            .formatted(calls.get(i), around(at, wanted.get(i)), page.name, around(at, found)));
                }
            }
        });
        calls.clear();
        wanted.clear();
        assertThat(differences.stream().limit(10))
                .as("%d answers differ", differences.size())
                .isEmpty();
    }

    @Override
    public void afterAll(ExtensionContext context) {
        pages.keySet().forEach(CompiledPage::close);
    }
}
