package manawell.browser.same;

import com.microsoft.playwright.Page;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import manawell.json.Json;
import manawell.web.Chromium;

/** One of the built pages, open in a browser that has nothing stored. It works on its calls while the test goes on. */
final class CompiledPage implements AutoCloseable {
    static final Path SITE = Path.of("target/site");

    /** This has {@code manawell.request} send a form as it does a file, and leave JSON as it was written. */
    private static final String PREPARE =
            """
            () => {
              Object.defineProperty(Blob, Symbol.hasInstance, { value: (body) => [Blob, FormData].some((type) => type.prototype.isPrototypeOf(body)) });
              Response.prototype.json = Response.prototype.text;
            }""";

    /** Makes the calls in turn, each with the ids that the answers before it have given. */
    private static final String SEND =
            """
            (json) => {
              const { calls, idPatterns } = JSON.parse(json);
              const ids = (globalThis.ids ??= {});
              const filledIn = (text) => Object.entries(ids).reduce((filled, [mark, id]) => filled.replace(mark, id), text);
              globalThis.replies = (async () => {
                const replies = [];
                for (const { method, path, form, bytes } of calls) {
                  const file = bytes == null ? null : new File([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))], "file");
                  const fields = new FormData();
                  for (let i = 0; i < form?.length; i += 2) fields.append(form[i], filledIn(form[i + 1]));
                  if (file) fields.append("file", file);
                  const reply = await manawell.request(method, filledIn(path), form ? fields : file);
                  for (const [mark, pattern] of Object.entries(idPatterns)) ids[mark] = reply.body.match(pattern)?.[1] ?? ids[mark];
                  replies.push(reply);
                }
                return JSON.stringify(replies);
              })();
            }""";

    final String name;
    private final Page page = Chromium.shared().newPage();

    CompiledPage(String name) {
        this.name = name;
        page.onConsoleMessage(message -> System.err.println(name + ": " + message.text()));
        page.navigate(SITE.resolve(name).toUri() + "#/licences");
        page.waitForSelector("body[data-ready]");
        page.evaluate(PREPARE);
    }

    void send(List<Call> calls) {
        List<?> described = calls.stream().map(CompiledPage::described).toList();
        page.evaluate(SEND, Json.write(Map.of("calls", described, "idPatterns", RandomIds.PATTERNS)));
    }

    private static Map<String, Object> described(Call call) {
        Map<String, Object> parts = new HashMap<>(Map.of("method", call.method(), "path", call.path()));
        parts.put("form", call.form());
        parts.put("bytes", call.bytes() == null ? null : Base64.getEncoder().encodeToString(call.bytes()));
        return parts;
    }

    List<Reply> replies() {
        List<?> replies = (List<?>) Json.tree((String) page.evaluate("() => globalThis.replies"));
        return replies.stream()
                .map(each -> (Map<?, ?>) each)
                .map(reply -> new Reply(((Number) reply.get("status")).intValue(), (String) reply.get("body")))
                .toList();
    }

    @Override
    public void close() {
        page.close();
    }
}
