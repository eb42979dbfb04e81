package manawell.browser;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A web server on this computer that hands out the built site, some folders down, and knows nothing of Manawell. */
public final class StaticHost implements Closeable {
    public static final Path SITE = Path.of("target/site").toAbsolutePath();
    static final String FOLDER = "/games/mana/";

    private static final Map<String, String> TYPES = Map.of(
            "html",
            "text/html",
            "js",
            "text/javascript",
            "png",
            "image/png",
            "webmanifest",
            "application/manifest+json");

    private final Map<String, String> uploaded = new ConcurrentHashMap<>();
    private final HttpServer server;
    private final String origin;

    public StaticHost() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.createContext("/", this::answer);
        server.start();
        origin = "http://127.0.0.1:" + server.getAddress().getPort();
    }

    String origin() {
        return origin;
    }

    /** The address of the site's folder. */
    public String address() {
        return origin + FOLDER;
    }

    /** Adds a file, or puts it in the place of the site's own. */
    void upload(String path, String text) {
        uploaded.put(path, text);
    }

    private void answer(HttpExchange http) throws IOException {
        try (http) {
            String path = http.getRequestURI().getPath().replaceFirst("/$", "/index.html");
            Path file = SITE.resolve(path.substring(path.lastIndexOf('/') + 1));
            byte[] content;
            if (uploaded.containsKey(path)) {
                content = uploaded.get(path).getBytes(StandardCharsets.UTF_8);
            } else if (path.equals(FOLDER + file.getFileName()) && Files.isRegularFile(file)) {
                content = Files.readAllBytes(file);
            } else {
                http.sendResponseHeaders(404, -1);
                return;
            }
            http.getResponseHeaders().set("Content-Type", TYPES.get(path.substring(path.lastIndexOf('.') + 1)));
            http.sendResponseHeaders(200, content.length);
            http.getResponseBody().write(content);
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
