package manawell.server;

import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.config.SizeUnit;
import io.javalin.http.ExceptionHandler;
import io.javalin.http.HttpResponseException;
import io.javalin.util.JavalinBindException;
import java.util.Map;
import manawell.importer.sheet.ImportLimits;
import manawell.json.Json;
import manawell.play.Campaigns;
import manawell.util.BadInput;
import manawell.web.WebApp;
import manawell.web.access.BarredException;
import manawell.web.access.Links;
import manawell.web.access.ServerAddresses;
import manawell.web.site.Assets;
import manawell.web.site.Problems;
import org.eclipse.jetty.http.HttpException;

/** The running server. It listens, limits the size of forms, serves the static files and leaves the rest to the app. */
public final class Server implements AutoCloseable {
    /** The most bytes of text in a form with files: that of the largest file that can be pasted. */
    private static final int FORM_LIMIT = ImportLimits.SPREADSHEET_BYTES;

    private final WebApp app;
    private final Javalin javalin;

    private Server(WebApp app) {
        this.app = app;
        javalin = Javalin.create(this::configure);
    }

    /** Starts to listen, or complains if the port is taken. */
    public static Server start(Campaigns campaigns, ServerAddresses addresses) {
        Server server = new Server(new WebApp(campaigns, addresses));
        try {
            server.javalin.start(addresses.listensOn(), addresses.port());
            return server;
        } catch (JavalinBindException e) {
            server.close();
            throw new BadInput("port " + addresses.port() + " is in use, perhaps by a Manawell that is already running,"
                    + " or is not yours to use; choose another with --port");
        }
    }

    private void configure(JavalinConfig config) {
        config.startup.showJavalinBanner = false;
        config.startup.startupWatcherEnabled = false;
        config.jetty.multipartConfig.maxFileSize(Json.SIZE_LIMIT, SizeUnit.BYTES);
        config.jetty.modifyServletContextHandler(context -> context.setMaxFormContentSize(FORM_LIMIT));
        config.staticFiles.add(files -> {
            files.hostedPath = Assets.ROOT;
            files.directory = "/manawell/web/assets";
            files.headers = Map.of("Cache-Control", "max-age=31536000, immutable");
        });
        // Javalin has no routes of its own: what the app leaves unanswered is a static file, or is not found.
        config.routes.before(http -> {
            if (app.serve(new JavalinExchange(http))) {
                http.skipRemainingHandlers();
            }
        });
        ExceptionHandler<Exception> explain = (e, http) -> app.explain(new JavalinExchange(http), translated(e));
        config.routes.exception(HttpResponseException.class, explain).exception(Exception.class, explain);
    }

    /** Puts a refusal by Javalin or Jetty into the app's terms. */
    private static Exception translated(Exception failure) {
        if (failure instanceof HttpResponseException refused) {
            return switch (refused.getStatus()) {
                case 404 -> BarredException.missing("page");
                case 413 -> BarredException.tooLarge();
                default ->
                    new BarredException(refused.getStatus(), Problems.sentence(String.valueOf(refused.getMessage())));
            };
        }
        // Jetty wraps its complaint about a form with files, and has no class of its own for one that is too large.
        return failure.getCause() instanceof HttpException refused && refused.getCode() == 400
                ? new BarredException(
                        400,
                        "The form could not be read. Its text may have " + FORM_LIMIT / ImportLimits.MEGABYTE
                                + " MB at most.")
                : failure;
    }

    public int port() {
        return javalin.port();
    }

    /** Its address on this computer, with no path. */
    public String origin() {
        return "http://127.0.0.1:" + port();
    }

    public Links links() {
        return app.links();
    }

    /** The link that lets the GM in. */
    public String gmLink() {
        return origin() + "/enter/" + links().gmToken();
    }

    /** A link that lets the GM in once. */
    public String oneTimeLink() {
        return origin() + "/enter/" + links().newTicket();
    }

    /** Blocks until the server has stopped. */
    public void join() throws InterruptedException {
        javalin.jettyServer().server().join();
    }

    @Override
    public void close() {
        app.close();
        javalin.stop();
    }
}
