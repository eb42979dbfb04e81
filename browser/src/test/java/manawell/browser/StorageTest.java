package manawell.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.CDPSession;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import manawell.local.LocalCampaigns;
import manawell.play.Campaigns;
import manawell.play.LiveCampaign;
import manawell.play.TableCommands;
import manawell.util.Resources;
import manawell.web.Chromium;
import manawell.web.PageDriver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A store that is full, forbidden, cleared or unreadable. */
class StorageTest extends SiteTestBase {
    private static final String FORBIDDEN = "This browser does not let the page store anything";

    private JsonObject forOrigin() {
        JsonObject parameters = new JsonObject();
        parameters.addProperty("origin", site.host.origin());
        return parameters;
    }

    private void clearSiteData(PageDriver tab) {
        JsonObject everything = forOrigin();
        everything.addProperty("storageTypes", "all");
        tab.page().context().newCDPSession(tab.page()).send("Storage.clearDataForOrigin", everything);
    }

    @Test
    void aFullStoreRefusesACastAndStillExports() throws IOException {
        Path profile = home.resolve("profile");
        try (BrowserContext browser = watched(Chromium.withProfile(profile))) {
            cast(bringKeep(tab(browser, edition.gmLink())));
        }
        // Chromium remembers for a while that there was room, so the store is made full before the page opens.
        BrowserContext browser = watched(Chromium.withProfile(profile));
        CDPSession tools = browser.newCDPSession(browser.newPage());
        JsonObject tiny = forOrigin();
        tiny.addProperty("quotaSize", 1);
        tools.send("Storage.overrideQuotaForOrigin", tiny);

        PageDriver mira = tab(browser, edition.gmLink()).go("/caster");
        mira.open("Any 1st-level spell", "A 1st-level spell").press("Cast for");
        assertThat(mira.dialog().locator(".problem"))
                .hasText(Pattern.compile("This browser's storage is full.*nothing was changed"));
        try (Campaigns elsewhere = LocalCampaigns.scratch()) {
            byte[] export = saved(mira.go("/setup"), "Save a backup file");
            assertThat(TableCommands.left(elsewhere.importCampaign(new ByteArrayInputStream(export), null), "Mira"))
                    .isEqualTo(FULL - 1);
        }

        tools.send("Storage.overrideQuotaForOrigin", forOrigin());
        cast(mira.go("/caster").shows(FULL - 1)).reload().shows(FULL - 2);
    }

    @Test
    void aForbiddenStoreIsSaidAtOnceAndASharedSystemCanStillBeTried() throws IOException {
        Files.writeString(
                Files.createDirectories(home.resolve("Default")).resolve("Preferences"),
                "{\"profile\": {\"default_content_setting_values\": {\"cookies\": 2}}}");
        PageDriver gm = tab(watched(Chromium.withProfile(home)), edition.gmLink());
        assertThat(notice(gm)).containsText(FORBIDDEN);
        assertThat(gm.press("Open the demo").page().locator("#toast")).containsText(FORBIDDEN);
        assertThat(gm.visit("/new").visit("/campaigns").main()).containsText("Skip the arithmetic");

        gm.visit(SharedLinkTest.EMBERS.substring(1));
        assertThat(gm.page().locator("#ranking")).isVisible();
        gm.press("Try this caster")
                .open("Any 1st-level spell", "A 1st-level spell")
                .submit("Cast for", "casts");
        notice(gm).getByText("Keep this character").click();
        assertThat(gm.page().locator("#toast")).containsText(FORBIDDEN);
    }

    @Test
    void dataThatIsClearedUnderAnOpenTabIsNotHalfWrittenAgain() {
        PageDriver mira = bringKeep(gm()).open("Any 1st-level spell", "A 1st-level spell");
        clearSiteData(mira);
        assertThat(mira.press("Cast for").page().locator("body"))
                .containsText(Pattern.compile("no such campaign", Pattern.CASE_INSENSITIVE));
        assertThat(mira.visit("/campaigns").main()).containsText("Skip the arithmetic");

        cast(bringKeep(mira)).reload().shows(FULL - 1);
    }

    @ParameterizedTest
    @CsvSource({"'in\t2\t', saved by a newer Manawell", "'entry\tof nothing', is damaged"})
    void aJournalThatCannotBeReadIsSaidSoUntilItIsCleared(String line, String said) {
        site.otherTab.store(line + "\n");
        PageDriver gm = gm();
        assertThat(gm.main()).containsText(said);
        assertThat(gm.page().evaluate("manawell.request('POST', '/demo').then(({ status }) => status)"))
                .isEqualTo(503);

        clearSiteData(gm);
        assertThat(gm.press("All campaigns").main()).containsText("Skip the arithmetic");
    }

    @Test
    void aJournalOfTheFirstFormatOpensWhole() throws IOException {
        site.otherTab.store(Resources.text(StorageTest.class, "journal-format-1.txt"));
        PageDriver gm = gm();
        try (Campaigns elsewhere = LocalCampaigns.scratch()) {
            byte[] then =
                    Resources.text(StorageTest.class, "journal-format-1.json").getBytes(StandardCharsets.UTF_8);
            LiveCampaign expected = elsewhere.importCampaign(new ByteArrayInputStream(then), null);
            assertThat(timeless(saved(gm.go("/setup"), "Export"))).isEqualTo(timeless(TableCommands.export(expected)));
        }
        gm.go("/party").submit("Redo", "Redid");
        assertThat(gm.visit("/campaigns").press("Restore").page().locator(".where"))
                .hasText("Zoë’s ~ 100% gone");
    }
}
