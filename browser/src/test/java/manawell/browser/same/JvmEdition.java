package manawell.browser.same;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import manawell.browser.BrowserApp;
import manawell.http.Exchange;
import manawell.http.LiveStream;
import manawell.lab.Workers;
import manawell.web.lab.LabRunner;

/** The browser edition's Java, run by this JVM. */
final class JvmEdition {
    private final BrowserApp app = new BrowserApp(new LabRunner() {
        @Override
        public <T> T run(Function<Workers, T> work, Listener listener) {
            return work.apply(Workers.of(1));
        }
    });

    Reply answer(Call call) {
        CallExchange http = new CallExchange(call);
        app.serve(http);
        // A browser drops the byte order mark when it reads an answer as text.
        return new Reply(
                http.status, http.answer.toString(StandardCharsets.UTF_8).replaceFirst("^\uFEFF", ""));
    }

    private static final class CallExchange extends Exchange {
        private final Call call;
        private final ByteArrayOutputStream answer = new ByteArrayOutputStream();
        private int status = 200;

        CallExchange(Call call) {
            this.call = call;
        }

        private static Map<String, List<String>> grouped(List<String> pairs) {
            Map<String, List<String>> values = new LinkedHashMap<>();
            for (int i = 0; i + 1 < pairs.size(); i += 2) {
                values.computeIfAbsent(pairs.get(i), name -> new ArrayList<>()).add(pairs.get(i + 1));
            }
            return values;
        }

        @Override
        public String method() {
            return call.method();
        }

        @Override
        public String path() {
            return call.path().split("\\?", 2)[0];
        }

        @Override
        public int port() {
            return 0;
        }

        @Override
        public String header(String name) {
            return null;
        }

        @Override
        public String cookie(String name) {
            return null;
        }

        @Override
        public Map<String, List<String>> query() {
            return grouped(Stream.of(call.path().split("[?&=]", -1))
                    .skip(1)
                    .map(word -> URLDecoder.decode(word, StandardCharsets.UTF_8))
                    .toList());
        }

        @Override
        public Map<String, List<String>> form() {
            return call.form() == null ? Map.of() : grouped(call.form());
        }

        @Override
        public Optional<InputStream> upload(String field) {
            return call.form() == null || call.bytes() == null ? Optional.empty() : Optional.of(body());
        }

        @Override
        public InputStream body() {
            return new ByteArrayInputStream(call.bytes());
        }

        @Override
        public byte[] smallBody() {
            return call.bytes();
        }

        @Override
        public void setStatus(int status) {
            this.status = status;
        }

        @Override
        public void setHeader(String name, String value) {}

        @Override
        public void send(String type, byte[] content) {
            output(type).writeBytes(content);
        }

        @Override
        public ByteArrayOutputStream output(String type) {
            answer.reset();
            return answer;
        }

        @Override
        public OutputStream unbufferedOutput(String type) {
            return output(type);
        }

        @Override
        public void keepOpen(Supplier<String> news, Consumer<LiveStream> opened) {
            throw new UnsupportedOperationException();
        }
    }
}
