package manawell.bench;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.UUID;

/** Asks a server on this machine as one browser or one API client would, over kept connections. */
final class Browser {
    static {
        // A browser sends Origin with every form, and the JDK's client leaves it out unless told.
        System.setProperty("sun.net.http.allowRestrictedHeaders", "true");
    }

    private final String origin;
    private final String token;
    private String cookie = "";

    Browser(String origin, String token) {
        this.origin = origin;
        this.token = token;
    }

    /** Follows an access link and keeps its cookie. */
    void enter(String link) throws IOException {
        HttpURLConnection http = open(link, null);
        cookie = http.getHeaderField("Set-Cookie").replaceAll(";.*", "");
        drain(http);
    }

    void api(String campaign, String pathOrJson) throws IOException {
        String base = "/api/campaigns/" + campaign;
        drain(
                pathOrJson.startsWith("{")
                        ? open(base + "/commands", pathOrJson.replace('\'', '"'))
                        : open(base + pathOrJson, null));
    }

    /** {@code request} is a path, and after a space any form to post. */
    void page(String campaign, String request) throws IOException {
        String base = "/c/" + campaign;
        String[] parts = request.split(" ", 2);
        drain(open(base + parts[0], parts.length == 1 ? null : parts[1] + "&request=" + UUID.randomUUID()));
    }

    /** A GET, or with a body a POST. */
    HttpURLConnection open(String path, String body) throws IOException {
        HttpURLConnection http =
                (HttpURLConnection) URI.create(origin + path).toURL().openConnection(Proxy.NO_PROXY);
        http.setInstanceFollowRedirects(false);
        http.setRequestProperty("Authorization", "Bearer " + token);
        http.setRequestProperty("Cookie", cookie);
        if (body != null) {
            http.setRequestProperty("Origin", origin);
            http.setDoOutput(true);
            try (OutputStream out = http.getOutputStream()) {
                out.write(body.getBytes(StandardCharsets.UTF_8));
            }
        }
        return http;
    }

    /** Reads the answer to its end; an error status throws. */
    static void drain(HttpURLConnection http) throws IOException {
        try (InputStream in = http.getInputStream()) {
            in.transferTo(OutputStream.nullOutputStream());
        }
    }
}
