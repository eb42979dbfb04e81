package manawell.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.gson.JsonObject;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.CDPSession;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import manawell.web.Chromium;
import manawell.web.PageDriver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The folder on a static host: installing, opening with no network, and updates. */
class HostedTest extends SiteTestBase {
    private static final String NEXT = "next";

    /** Has the browser look for an update, and tells whether that ended as "activated" or "redundant". */
    private static final String UPDATE =
            """
            async () => {
              const registration = await navigator.serviceWorker.ready;
              const ended = new Promise((end) => (registration.onupdatefound = () => {
                const worker = registration.installing;
                worker.onstatechange = () => ["activated", "redundant"].includes(worker.state) && end(worker.state);
              }));
              await registration.update();
              return ended;
            }""";

    /** Has the browser look for an update, and lists the builds whose files it keeps. */
    private static final String KEPT =
            """
            async () => {
              await (await navigator.serviceWorker.ready).update();
              return (await caches.keys()).map((name) => name.split(" ").pop());
            }""";

    private static String built(String file) throws IOException {
        return Files.readString(StaticHost.SITE.resolve(file));
    }

    /** The page with its program swapped for an empty file, which no browser can compile. */
    static String withBrokenWebAssembly() throws IOException {
        return built("index.html").replaceFirst("(id=\"wasm\">)[^<]+", "$1H4sIAAAAAAAAAwMAAAAAAAAAAAA=");
    }

    private static String buildOf(PageDriver gm) {
        return gm.page().locator("[data-build]").getAttribute("data-build");
    }

    @Test
    void itCanBeInstalledAndACastSurvivesARestartWithTheHostStopped() {
        Path profile = home.resolve("profile");
        try (BrowserContext browser = watched(Chromium.withProfile(profile))) {
            PageDriver gm = cast(bringKeep(tab(browser, edition.gmLink())));
            awaitInstalled(gm);
            CDPSession tools = browser.newCDPSession(gm.page());
            JsonObject manifest = tools.send("Page.getAppManifest").getAsJsonObject("manifest");
            assertThat(manifest.get("startUrl").getAsString()).isEqualTo(site.host.address());
            assertThat(tools.send("Page.getInstallabilityErrors").getAsJsonArray("installabilityErrors"))
                    .isEmpty();
        }
        site.host.close();

        BrowserContext browser = watched(Chromium.withProfile(profile));
        PageDriver gm = tab(browser, site.host.address()).shows("Mira", FULL - 1);
        cast(gm.go("/caster")).shows(FULL - 2);
        tab(browser, site.host.address() + "index.html?from=a-chat#/").shows("Mira", FULL - 2);
    }

    @ParameterizedTest
    @CsvSource({"0, the former page", "0.5, half of the new page"})
    void anUpdateIsTakenOnlyOnceItIsWholeAndKeepsTheCampaigns(double arrived, String meanwhile) throws IOException {
        PageDriver mira = cast(player(keep(tables), "Mira"));
        awaitInstalled(mira);
        String build = buildOf(mira);
        String page = built("index.html").replace(build, NEXT);

        if (arrived > 0) {
            site.host.upload(StaticHost.FOLDER + "index.html", page.substring(0, (int) (arrived * page.length())));
        }
        site.host.upload(StaticHost.FOLDER + "offline.js", built("offline.js").replace(build, NEXT));
        assertThat(mira.page().evaluate(UPDATE)).as(meanwhile).isEqualTo("redundant");
        assertThat(buildOf(cast(mira.reload()))).isEqualTo(build);

        site.host.upload(StaticHost.FOLDER + "index.html", page);
        // The browser also looks for updates by itself, so it is not certain which attempt succeeds.
        await().pollInSameThread()
                .atMost(Duration.ofMinutes(1))
                .until(() -> mira.page().evaluate(KEPT).equals(List.of(NEXT)));
        site.host.close();
        assertThat(buildOf(mira.reload().shows(FULL - 2))).isEqualTo(NEXT);
    }

    @Test
    void withoutWebAssemblyTheOlderPageOpensInsteadAndWorksWithTheHostStopped() throws IOException {
        site.host.upload(StaticHost.FOLDER + "index.html", withBrokenWebAssembly());
        PageDriver mira = cast(player(keep(tables), "Mira"));
        assertThat(mira.page().url()).contains("older.html#/c/");
        await().pollInSameThread().atMost(Duration.ofMinutes(1)).until(() -> mira.page()
                .evaluate("navigator.serviceWorker.ready.then(({ active }) => active.scriptURL.endsWith('?older'))")
                .equals(true));

        site.host.close();
        gm().shows("Mira", FULL - 1);
    }
}
