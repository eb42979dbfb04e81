package manawell.web.lab;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.function.Function;
import manawell.http.Exchange;
import manawell.lab.Workers;
import manawell.util.BadInput;
import manawell.web.site.Html;
import manawell.web.site.PageRequest;

/** An answer of the lab, as {@code js/lab.js} reads it. */
public final class LabStream {
    private LabStream() {}

    /**
     * Sends a line with a percentage now and then, and at last "=" and the markup, or "!" and a complaint. A browser
     * cancels by hanging up, which the next line finds out.
     */
    public static void answer(PageRequest request, LabRunner runner, Function<Workers, Html> findings) {
        try {
            OutputStream out = request.http().unbufferedOutput(Exchange.TEXT);
            try {
                Function<Workers, String> work =
                        workers -> findings.apply(workers).render();
                send(out, "=" + runner.run(work, percent -> send(out, percent + "\n")));
            } catch (BadInput e) {
                send(out, "!" + e.getMessage());
            }
        } catch (IOException e) {
            // Nobody waits for the answer any more, and the work has been cancelled.
        }
    }

    private static void send(OutputStream out, String text) throws IOException {
        out.write(text.getBytes(StandardCharsets.UTF_8));
        out.flush();
    }
}
