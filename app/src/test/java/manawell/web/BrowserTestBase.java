package manawell.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ReducedMotion;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import manawell.play.Campaigns;
import manawell.play.LiveCampaign;
import manawell.server.Server;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;

/**
 * An edition with browsers around it. A script error, a server error or a request to elsewhere fails the test. The
 * browser module runs every such test again, but for those that are marked {@link NeedsServer}.
 */
@Tag("pages")
public abstract class BrowserTestBase {
    private static final Pattern LOCAL = Pattern.compile("http://127\\.0\\.0\\.1:|blob:|data:|file:");

    /** The browser edition logs to the console what a server would log to its terminal. */
    private static final Pattern COMPLAINT = Pattern.compile("Content Security Policy|A request failed");

    @TempDir
    protected Path home;

    protected final TestedEdition edition =
            ServiceLoader.load(TestedEdition.class).findFirst().orElseGet(TestedServer::new);
    protected Campaigns tables;

    /** Null in the browser edition. */
    protected Server server;

    private final List<BrowserContext> browsers = new ArrayList<>();
    private final List<String> faults = new CopyOnWriteArrayList<>();

    private final Logger log = Logger.getLogger("manawell");

    @BeforeEach
    void open() {
        log.setFilter(logged -> faults.size() < 10 && faults.add(String.valueOf(logged.getThrown())));
        tables = edition.start(home);
        server = edition instanceof TestedServer tested ? tested.server() : null;
    }

    @AfterEach
    void close() {
        browsers.forEach(BrowserContext::close);
        edition.stop();
        tables.close();
        log.setFilter(null);
        assertThat(faults).isEmpty();
    }

    /** The GM at her desk, on the page that her link leads to. */
    protected PageDriver gm() {
        return seat(edition.gmLink(), 1440, 900);
    }

    /** A player on her phone. In an edition without players, the GM stands in. */
    protected PageDriver player(LiveCampaign table, String caster) {
        return seat(edition.casterLink(table, caster), 390, 844);
    }

    protected PageDriver seat(String link, int width, int height) {
        return seat(link, new Browser.NewContextOptions().setViewportSize(width, height));
    }

    /** A phone that takes taps as well as clicks. */
    protected PageDriver touchScreen(String link) {
        return seat(
                link, new Browser.NewContextOptions().setViewportSize(390, 844).setHasTouch(true));
    }

    private PageDriver seat(String link, Browser.NewContextOptions device) {
        device.setReducedMotion(ReducedMotion.REDUCE);
        Page page = edition.browser(() -> watched(Chromium.shared().newContext(device)))
                .newPage();
        page.setViewportSize(device.viewportSize.orElseThrow().width, device.viewportSize.orElseThrow().height);
        return new PageDriver(page).load(link);
    }

    /** Has a browser's faults fail the test, and closes it afterwards. */
    protected BrowserContext watched(BrowserContext browser) {
        browsers.add(browser);
        browser.setDefaultTimeout(Chromium.PATIENCE);
        browser.addInitScript(PageDriver.LISTENER);
        browser.onWebError(error -> faults.add(error.error()));
        browser.onConsoleMessage(
                message -> noteIf(COMPLAINT.matcher(message.text()).find(), message.text()));
        browser.onRequest(request -> noteIf(!LOCAL.matcher(request.url()).lookingAt(), request.url()));
        browser.onResponse(response -> noteIf(response.status() >= 500, response.status() + " " + response.url()));
        return browser;
    }

    private void noteIf(boolean wrong, String fault) {
        if (wrong) {
            faults.add(fault);
        }
    }
}
