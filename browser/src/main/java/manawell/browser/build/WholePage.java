package manawell.browser.build;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;
import manawell.json.Json;
import manawell.util.Resources;
import manawell.web.site.Assets;
import manawell.web.site.Html;

/** The page that holds everything: the styles, the scripts, the compiled program and the files that it reads. */
final class WholePage {
    private static final String OWN = "/manawell/browser/";
    private static final String ASSETS = "/manawell/web/assets/";

    /** The hashes of the page's scripts and styles, which are all that its policy lets run. */
    private final Map<String, List<String>> allowed = new HashMap<>();

    private WholePage() {}

    static String of(Target target, byte[] program) throws IOException {
        WholePage page = new WholePage();
        return Html.of("browser/document")
                .with("head", page.head())
                .with("scripts", page.scripts(target, program))
                .with("policy", page.policy())
                .with(
                        "mark",
                        "data:image/svg+xml;base64,"
                                + base64(text(ASSETS + "mark.svg").getBytes(StandardCharsets.UTF_8)))
                .with("icons", text(ASSETS + "icons.svg"))
                .with("older", target == Target.WEBASSEMBLY ? Target.JAVASCRIPT.page : null)
                .render()
                .strip();
    }

    private String head() {
        StringBuilder head = new StringBuilder(inline("script", "", text(ASSETS + "js/theme.js")));
        for (String file : styleSheets()) {
            String media = Assets.STYLES.contains(file) ? "all" : "not all";
            head.append(inline(
                    "style",
                    " data-file=\"css/%s.css\" media=\"%s\"".formatted(file, media),
                    text(ASSETS + "css/" + file + ".css")));
        }
        return head.toString();
    }

    private String scripts(Target target, byte[] program) throws IOException {
        boolean wasm = target == Target.WEBASSEMBLY;
        String runtime = wasm
                ? text("/org/teavm/backend/wasm/wasm-gc-runtime.min.js")
                : new String(program, StandardCharsets.UTF_8);
        String worker = runtime + "\n;" + Bundle.of("worker.js", file -> text(OWN + "worker/" + file));
        return (wasm ? packed("wasm", program) : "")
                + packed("worker", worker.getBytes(StandardCharsets.UTF_8))
                + packed("resources", Json.write(PackedFiles.all()).getBytes(StandardCharsets.UTF_8))
                + inline("script", "", Bundle.of("start.js", WholePage::pageScript));
    }

    /** The names of all style sheets. They stand in the order in which a server's pages link to them. */
    private static List<String> styleSheets() {
        Stream<String> all = ProjectFiles.in("app/src/main/resources" + ASSETS + "css").stream()
                .map(file -> file.replace(".css", ""));
        return Stream.of(Assets.STYLES.stream(), Stream.of("plot", "findings", "lab"), all)
                .flatMap(each -> each)
                .distinct()
                .toList();
    }

    /** A module of the page: this edition's own if it has one of that name, or else the server's. */
    private static String pageScript(String file) {
        return text(
                WholePage.class.getResource(OWN + "page/" + file) != null
                        ? OWN + "page/" + file
                        : ASSETS + "js/" + file);
    }

    /** Nothing may be fetched from anywhere but the page's own folder, so nothing that it holds can be sent elsewhere. TeaVM's runtime needs eval. */
    private String policy() {
        return "default-src 'none'; script-src 'unsafe-eval' %s; style-src %s; img-src 'self' data:; connect-src data:; worker-src 'self' blob:; manifest-src 'self'; form-action 'none'; base-uri 'none'"
                .formatted(String.join(" ", allowed.get("script")), String.join(" ", allowed.get("style")));
    }

    private String inline(String tag, String attributes, String content) {
        if (content.contains("</" + tag) || content.contains("<!--")) {
            throw new IllegalArgumentException(
                    "this cannot stand inside <" + tag + ">: " + content.lines().findFirst());
        }
        // A browser hashes the text with its own line ends.
        String text = content.replace("\r\n", "\n");
        allowed.computeIfAbsent(tag, none -> new ArrayList<>()).add("'sha256-" + base64(sha256(text)) + "'");
        return "<%s%s>%s</%s>\n".formatted(tag, attributes, text, tag);
    }

    private static String packed(String id, byte[] content) throws IOException {
        ByteArrayOutputStream zipped = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(zipped) {
            {
                def.setLevel(Deflater.BEST_COMPRESSION);
            }
        }) {
            out.write(content);
        }
        return "<script type=\"text/plain\" id=\"%s\">%s</script>\n".formatted(id, base64(zipped.toByteArray()));
    }

    private static String text(String path) {
        return Resources.text(WholePage.class, path);
    }

    private static String base64(byte[] bytes) {
        return Base64.getEncoder().encodeToString(bytes);
    }

    static byte[] sha256(String text) {
        try {
            return MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
