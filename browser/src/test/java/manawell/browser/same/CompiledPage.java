package manawell.browser.same;

import com.microsoft.playwright.Page;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import manawell.json.Json;
import manawell.web.Chromium;

/** One of the built pages, open in a browser that has nothing stored. It works on a call while the test goes on. */
final class CompiledPage implements AutoCloseable {
    static final Path SITE = Path.of("target/site");

    /** This has {@code manawell.request} send a form as it does a file, and leave JSON as it was written. */
    private static final String PREPARE =
            """
            () => {
              Object.defineProperty(Blob, Symbol.hasInstance, { value: (body) => [Blob, FormData].some((type) => type.prototype.isPrototypeOf(body)) });
              Response.prototype.json = Response.prototype.text;
            }""";

    private static final String SEND =
            """
            (json) => {
              const { method, path, form, bytes } = JSON.parse(json);
              const file = bytes == null ? null : new File([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))], "file");
              const fields = new FormData();
              for (let i = 0; i < form?.length; i += 2) fields.append(form[i], form[i + 1]);
              if (file) fields.append("file", file);
              globalThis.reply = manawell.request(method, path, form ? fields : file);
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

    void send(Call call) {
        Map<String, Object> parts = new HashMap<>(Map.of("method", call.method(), "path", call.path()));
        parts.put("form", call.form());
        parts.put("bytes", call.bytes() == null ? null : Base64.getEncoder().encodeToString(call.bytes()));
        page.evaluate(SEND, Json.write(parts));
    }

    Reply reply() {
        Map<?, ?> reply = (Map<?, ?>) page.evaluate("() => globalThis.reply");
        return new Reply((Integer) reply.get("status"), (String) reply.get("body"));
    }

    @Override
    public void close() {
        page.close();
    }
}
