package manawell.browser.worker;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import manawell.http.Exchange;
import manawell.http.LiveStream;
import manawell.web.access.BarredException;
import org.jspecify.annotations.Nullable;

/** A request that the page has made. Its answer is held until {@link #finish}. */
final class CallExchange extends Exchange {
    /** The most bytes in a body that is read whole, as on a server. */
    private static final int SMALL_BODY = 1_000_000;

    private static final int READ_AT_ONCE = 1 << 20;

    private final Call call;
    private final Map<String, String> headers = new LinkedHashMap<>();
    private final Map<String, List<String>> form;
    private ByteArrayOutputStream content = new ByteArrayOutputStream();
    private int status = 200;

    CallExchange(Call call) {
        this.call = call;
        form = grouped(call.getForm());
    }

    private static Map<String, List<String>> grouped(String[] pairs) {
        Map<String, List<String>> values = new LinkedHashMap<>();
        for (int i = 0; i < pairs.length; i += 2) {
            values.computeIfAbsent(pairs[i], name -> new ArrayList<>()).add(pairs[i + 1]);
        }
        return values;
    }

    void finish() {
        String[] pairs = headers.entrySet().stream()
                .flatMap(each -> Stream.of(each.getKey(), each.getValue()))
                .toArray(String[]::new);
        call.answer(status, pairs, content.toByteArray());
    }

    @Override
    public String method() {
        return call.getMethod();
    }

    @Override
    public String path() {
        return call.getPath();
    }

    @Override
    public int port() {
        return 0;
    }

    @Override
    public @Nullable String header(String name) {
        return call.header(name);
    }

    @Override
    public @Nullable String cookie(String name) {
        return null;
    }

    @Override
    public Map<String, List<String>> query() {
        return grouped(call.getQuery());
    }

    @Override
    public Map<String, List<String>> form() {
        return form;
    }

    @Override
    public Optional<InputStream> upload(String field) {
        return call.hasFile(field) ? Optional.of(file(field)) : Optional.empty();
    }

    @Override
    public InputStream body() {
        return file("");
    }

    @Override
    public byte[] smallBody() {
        byte[] body = call.read("", 0, SMALL_BODY + 1);
        if (body.length > SMALL_BODY) {
            throw BarredException.tooLarge();
        }
        return body;
    }

    /** A file is read piece by piece, so one that is past a limit is refused without being loaded. */
    private InputStream file(String field) {
        return new InputStream() {
            private ByteArrayInputStream piece = new ByteArrayInputStream(new byte[0]);
            private double offset;

            @Override
            public int read() {
                return piece().read();
            }

            @Override
            public int read(byte[] into, int from, int length) {
                return length == 0 ? 0 : piece().read(into, from, length);
            }

            private ByteArrayInputStream piece() {
                if (piece.available() == 0) {
                    piece = new ByteArrayInputStream(call.read(field, offset, READ_AT_ONCE));
                    offset += piece.available();
                }
                return piece;
            }
        };
    }

    @Override
    public void setStatus(int status) {
        this.status = status;
    }

    @Override
    public void setHeader(String name, String value) {
        headers.put(name, value);
    }

    @Override
    public void send(String type, byte[] bytes) {
        output(type).write(bytes, 0, bytes.length);
    }

    @Override
    public ByteArrayOutputStream output(String type) {
        setHeader("Content-Type", type);
        content = new ByteArrayOutputStream();
        return content;
    }

    @Override
    public OutputStream unbufferedOutput(String type) {
        setHeader("Content-Type", type);
        content = new ByteArrayOutputStream() {
            @Override
            public void flush() {
                call.flush(toByteArray());
                reset();
            }
        };
        return content;
    }

    @Override
    public void keepOpen(Supplier<@Nullable String> news, Consumer<LiveStream> opened) {
        throw new UnsupportedOperationException("a page in the browser asks again by itself");
    }
}
