package manawell.tools;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * WebKitGTK's MiniBrowser as a person starts it, with its data on disk. It is driven through its remote inspector,
 * because a session of WebDriver forgets everything when it ends.
 */
final class LastingWebKit implements Driver, WebSocket.Listener {
    /** An element is kept in the page for the click that follows. */
    private static final String CALL =
            "((value) => value instanceof Element ? (window.found = value, { id: '' }) : value)((function () { %s })(...%s))";

    private static final Pattern SOCKET = Pattern.compile("/socket/\\d+/\\d+/WebPage");
    private static final JsonMapper JSON = JsonMapper.shared();

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Queue<JsonNode> answers = new ConcurrentLinkedQueue<>();
    private final StringBuilder received = new StringBuilder();
    private final String inspector = "127.0.0.1:" + Program.freePort();
    private final VirtualDisplay display;
    private final Program browser;
    private final WebSocket socket;
    private volatile String target;
    private int commands;

    /** It stays at this address, since the inspector loses a page that moves to another process. */
    LastingWebKit(Path folder, VirtualDisplay display, String url) throws IOException {
        this.display = display;
        browser = Program.start(
                folder,
                Map.of(
                        "DISPLAY",
                        display.name(),
                        "WEBKIT_DISABLE_COMPOSITING_MODE",
                        "1",
                        "NO_AT_BRIDGE",
                        "1",
                        "WEBKIT_INSPECTOR_HTTP_SERVER",
                        inspector),
                List.of(miniBrowser(), url));
        try {
            browser.until("list its page", () -> pageSocket() != null);
            socket = http.newWebSocketBuilder()
                    .buildAsync(URI.create("ws://" + inspector + pageSocket()), this)
                    .join();
            browser.until("name its page", () -> target != null);
        } catch (IOException | RuntimeException | AssertionError e) {
            browser.close();
            throw e;
        }
    }

    private static String miniBrowser() throws IOException {
        try (Stream<Path> libraries = Files.list(Path.of("/usr/lib"))) {
            return libraries
                    .map(folder -> folder.resolve("webkit2gtk-4.1/MiniBrowser"))
                    .filter(Files::isExecutable)
                    .findFirst()
                    .orElseThrow(() -> new AssertionError("MiniBrowser is missing; ./get-tools installs it"))
                    .toString();
        }
    }

    private String pageSocket() throws IOException {
        try {
            HttpRequest list =
                    HttpRequest.newBuilder(URI.create("http://" + inspector)).build();
            return SOCKET.matcher(http.send(list, HttpResponse.BodyHandlers.ofString())
                            .body())
                    .results()
                    .map(MatchResult::group)
                    .findFirst()
                    .orElse(null);
        } catch (ConnectException notYet) {
            return null;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException(e);
        }
    }

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
        received.append(part);
        if (last) {
            JsonNode message = JSON.readTree(received.toString());
            received.setLength(0);
            if (message.at("/params/targetInfo/type").asString("").equals("page")) {
                target = message.at("/params/targetInfo/targetId").asString();
            } else if (message.path("params").has("message")) {
                answers.add(JSON.readTree(message.at("/params/message").asString()));
            }
        }
        from.request(1);
        return null;
    }

    @Override
    public JsonNode script(String body, Object... arguments) throws IOException {
        int id = ++commands;
        String expression = CALL.formatted(body, JSON.writeValueAsString(arguments));
        String command = command(id, "Runtime.evaluate", Map.of("expression", expression, "returnByValue", true));
        socket.sendText(command(id, "Target.sendMessageToTarget", Map.of("targetId", target, "message", command)), true)
                .join();
        browser.until("answer " + body, () -> {
            answers.removeIf(each -> each.path("id").asInt(0) != id);
            return answers.stream().anyMatch(each -> each.path("id").asInt(0) == id);
        });
        JsonNode answer =
                answers.stream().filter(each -> each.has("id")).findFirst().orElseThrow();
        if (answer.has("error") || answer.at("/result/wasThrown").asBoolean(false)) {
            throw new Refused(JSON.valueToTree(Map.of("error", body, "message", answer.toString())));
        }
        return answer.at("/result/result/value");
    }

    private static String command(int id, String method, Map<String, Object> parameters) {
        return JSON.writeValueAsString(Map.of("id", id, "method", method, "params", parameters));
    }

    @Override
    public void navigate(String url) throws IOException {
        script("location.assign(arguments[0])", url);
    }

    @Override
    public void resize(int width, int height) {
        throw new UnsupportedOperationException("the inspector cannot size the window");
    }

    @Override
    public void click(String elementId) throws IOException {
        script("found.click()");
    }

    @Override
    public BufferedImage screenshot() throws IOException {
        return display.picture();
    }

    @Override
    public void close() {
        socket.abort();
        browser.close();
    }
}
