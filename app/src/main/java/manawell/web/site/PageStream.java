package manawell.web.site;

import jakarta.servlet.AsyncContext;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import manawell.table.Table;
import manawell.table.Watch;
import org.jspecify.annotations.Nullable;

/** One open page. It is sent whole, and only when it looks different, so a player cannot tell that an NPC acted. */
final class PageStream {
    private final Visit visit;
    private final String token;
    private final Supplier<String> page;
    private final Executor senders;
    private final HttpServletResponse response;
    private final AsyncContext request;
    private final CompletableFuture<@Nullable Void> ended = new CompletableFuture<>();
    /** Counts calls that the sender has not yet served; whoever raises it from 0 starts the sender. */
    private final AtomicInteger calls = new AtomicInteger();

    private volatile boolean stale;
    private volatile boolean beatDue;
    private volatile boolean ending;
    private String shown = "";

    PageStream(Visit visit, String token, Supplier<String> page, Executor senders) {
        this.visit = visit;
        this.token = token;
        this.page = page;
        this.senders = senders;
        this.response = visit.http().res();
        this.request = visit.http().req().getAsyncContext();
    }

    String token() {
        return token;
    }

    Table table() {
        return visit.table();
    }

    CompletableFuture<@Nullable Void> start() {
        response.setContentType("text/event-stream; charset=utf-8");
        response.setHeader("Cache-Control", "no-store, no-transform");
        response.setHeader("X-Accel-Buffering", "no");
        Watch watch = table().watch(visit.actor(), this::changed);
        changed();
        return ended.whenComplete((done, failure) -> watch.close());
    }

    void changed() {
        stale = true;
        wake();
    }

    void beat() {
        beatDue = true;
        wake();
    }

    /** The sender ends it, so that no write can reach a response that the server has taken back. */
    void end() {
        ending = true;
        wake();
    }

    private void wake() {
        if (calls.getAndIncrement() == 0) {
            senders.execute(this::serve);
        }
    }

    private void serve() {
        try {
            for (int served = calls.get(); !ending; ) {
                sendWhatIsDue();
                served = calls.addAndGet(-served);
                if (served == 0) {
                    return;
                }
            }
        } catch (IOException | RuntimeException e) {
            // The browser has gone, or the page has: if it is still there, it asks again and is told why.
        }
        ended.complete(null);
        try {
            request.complete();
        } catch (IllegalStateException endedByTheServer) {
            // It has already.
        }
    }

    private void sendWhatIsDue() throws IOException {
        if (stale) {
            stale = false;
            String html = page.get();
            if (!html.equals(shown)) {
                shown = html;
                send("page", html);
            }
        }
        if (beatDue) {
            beatDue = false;
            send("beat", "-");
        }
    }

    private void send(String event, String data) throws IOException {
        String lines = data.lines().collect(Collectors.joining("\ndata:", "event:" + event + "\ndata:", "\n\n"));
        if (!ending) {
            response.getOutputStream().write(lines.getBytes(StandardCharsets.UTF_8));
            response.flushBuffer();
        }
    }
}
