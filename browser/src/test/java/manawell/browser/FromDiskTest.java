package manawell.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import manawell.web.Chromium;
import manawell.web.PageDriver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The one file, opened from a folder that holds nothing else. */
class FromDiskTest extends SiteTestBase {
    private String copyOf(String page) throws IOException {
        return Files.copy(StaticHost.SITE.resolve(page), home.resolve(page)).toUri() + "#/";
    }

    @ParameterizedTest
    @ValueSource(strings = {"index.html", "older.html"})
    void itAsksForNothingAndACastSurvivesARestart(String page) throws IOException {
        String link = copyOf(page);
        List<String> asked = new ArrayList<>();
        try (BrowserContext browser = watched(Chromium.withProfile(home.resolve("profile")))) {
            browser.onRequest(request -> asked.add(request.url()));
            PageDriver gm = cast(bringKeep(tab(browser, link)));
            assertThat(gm.go("/lab/odds").main()).containsText("At level 10");
        }
        assertThat(asked).filteredOn(url -> !url.matches("(blob|data):.*")).containsOnly(link.replace("#/", ""));

        tab(watched(Chromium.withProfile(home.resolve("profile"))), link).shows("Mira", FULL - 1);
    }

    @Test
    void twoTabsLoseNothingWhereThePageKeepsTheJournalForItsWorker() throws IOException {
        BrowserContext browser = watched(Chromium.shared().newContext());
        browser.addInitScript("Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' })");
        String link = copyOf("index.html");
        PageDriver one = bringKeep(tab(browser, link));
        List<PageDriver> tabs = List.of(one, tab(browser, link));
        String id = one.page().url().replaceFirst(".*#/c/([^/]+).*", "$1");

        tabs.forEach(tab -> TabsTest.startCasting(tab, id, 15));
        tabs.forEach(TabsTest::finishCasting);
        assertThat(one.reload().shows(FULL - 30).go("/lab/odds").main()).containsText("At level 10");
    }

    @Test
    void withoutWebAssemblyItPointsToTheOlderPage() throws IOException {
        copyOf("older.html");
        Path broken = Files.writeString(home.resolve("index.html"), HostedTest.withBrokenWebAssembly());
        Page page = watched(Chromium.shared().newContext()).newPage();
        page.navigate(broken.toUri() + "#/new");
        page.locator("#cannot-start a").click();
        assertThat(new PageDriver(page).control("Start the campaign")).isVisible();
    }
}
