package manawell.browser;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.FilePayload;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import manawell.local.LocalCampaigns;
import manawell.play.Campaigns;
import manawell.play.LiveCampaign;
import manawell.play.TableCommands;
import manawell.web.BrowserTestBase;
import manawell.web.PageDriver;

/** What the tests of this edition's own promises share. */
abstract class SiteTestBase extends BrowserTestBase {
    static final int FULL = 200;

    final TestedSite site = (TestedSite) edition;

    /** A campaign in which Mira has {@link #FULL} points, and pays one for a 1st-level spell. */
    static LiveCampaign keep(Campaigns campaigns) {
        LiveCampaign table = TableCommands.create(campaigns, "Keep", "spell-points");
        TableCommands.add(table, "Mira", "wizard:20", "");
        TableCommands.gm(table, "{'command':'adjust','caster':'Mira','left':" + FULL + "}");
        return table;
    }

    static PageDriver cast(PageDriver mira) {
        return mira.open("Any 1st-level spell", "A 1st-level spell").submit("Cast for", "Mira casts");
    }

    static PageDriver bring(PageDriver gm, byte[] export) {
        gm.visit("/campaigns")
                .press("Bring a campaign")
                .field("Its file")
                .setInputFiles(new FilePayload("keep.json", "application/json", export));
        gm.press("Import the campaign").page().waitForURL("**/party");
        return gm;
    }

    /** Imports {@link #keep}, and opens Mira's page. */
    static PageDriver bringKeep(PageDriver gm) {
        try (Campaigns scratch = LocalCampaigns.scratch()) {
            return bring(gm, TableCommands.export(keep(scratch))).go("/caster");
        }
    }

    static byte[] saved(PageDriver gm, String control) throws IOException {
        return Files.readAllBytes(
                gm.page().waitForDownload(() -> gm.press(control)).path());
    }

    /** An export without the time at which it was made. */
    static String timeless(byte[] export) {
        return new String(export, StandardCharsets.UTF_8).replaceFirst("\"saved\":[^,]*", "");
    }

    static PageDriver tab(BrowserContext browser, String link) {
        return new PageDriver(browser.newPage()).load(link);
    }

    static Locator notice(PageDriver gm) {
        return gm.page().locator("body[data-ready] .notice");
    }

    /** Waits until the browser has the files that it needs to open the page with no network. */
    static void awaitInstalled(PageDriver gm) {
        gm.page().evaluate("navigator.serviceWorker.ready.then(() => {})");
    }
}
