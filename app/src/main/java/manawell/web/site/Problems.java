package manawell.web.site;

import manawell.http.Exchange;
import manawell.store.StoreFailure;
import manawell.text.Words;
import manawell.util.BadInput;
import manawell.web.access.BarredException;

/** Turns whatever ends a request early into one line for a script, or a page for a person. */
public record Problems(Edition edition) {
    /** How often the page that says "deleted" looks whether that has been taken back. */
    private static final int ASK_AGAIN_SECONDS = 3;

    public void explain(Exchange http, Exception failure) {
        BarredException problem = problem(http, failure);
        String message = String.valueOf(problem.getMessage());
        http.setStatus(problem.status());
        if (problem.mayPass()) {
            http.setHeader("Refresh", Integer.toString(ASK_AGAIN_SECONDS));
        }
        if (String.valueOf(http.header("Accept")).startsWith("text/html")) {
            Html page = Html.of("site/problem")
                    .with("status", problem.status())
                    .with("message", message)
                    .with("gm", isGm(http))
                    .with("hasServer", edition instanceof ServerEdition)
                    .with("asksAgain", problem.mayPass());
            http.send(Exchange.HTML, page.render());
        } else {
            http.send(Exchange.TEXT, message);
        }
    }

    private BarredException problem(Exchange http, Exception failure) {
        if (failure instanceof BarredException barred) {
            return barred;
        } else if (failure instanceof StoreFailure e) {
            return new BarredException(503, sentence(e.toldTo(isGm(http))));
        } else if (failure instanceof BadInput e) {
            return new BarredException(400, sentence(e.getMessage()));
        }
        System.getLogger("manawell").log(System.Logger.Level.ERROR, "A request failed", failure);
        return new BarredException(
                500, "Something went wrong in Manawell. Its terminal, or the browser's console, has the details.");
    }

    private boolean isGm(Exchange http) {
        try {
            return edition.identify(http, null).user().gm();
        } catch (BarredException | StoreFailure notKnownAsTheGm) {
            return false;
        }
    }

    /** A complaint as the pages show it, with a capital and a full stop. */
    public static String sentence(String line) {
        boolean ended = line.isEmpty() || ".?!".indexOf(line.charAt(line.length() - 1)) >= 0;
        return Words.capital(line) + (ended ? "" : ".");
    }
}
