package manawell.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Download;
import java.io.IOException;
import java.util.List;
import manawell.local.LocalCampaigns;
import manawell.play.Campaigns;
import manawell.play.LiveCampaign;
import manawell.play.TableCommands;
import manawell.play.User;
import manawell.server.Server;
import manawell.util.Resources;
import manawell.web.Chromium;
import manawell.web.PageDriver;
import manawell.web.access.ServerAddresses;
import manawell.web.home.Demo;
import org.junit.jupiter.api.Test;

/** Exports, which are this edition's backups and its way to and from a server. */
class BackupFilesTest extends SiteTestBase {
    @Test
    void anExportMovesWholeFromAServerToThePageAndBack() throws IOException {
        try (Campaigns served = LocalCampaigns.at(home);
                Server elsewhere = Server.start(served, ServerAddresses.loopback(0))) {
            Demo.create(served, "Épée");
            PageDriver atServer = tab(watched(Chromium.shared().newContext()), elsewhere.gmLink());
            byte[] first = saved(atServer.go("/setup"), "Export");

            PageDriver gm = bring(gm(), first);
            assertThat(timeless(saved(gm.go("/setup"), "Export"))).isEqualTo(timeless(first));
            byte[] second = saved(gm.go("/party").submit("1 hour", "1 hour").go("/setup"), "Export");
            assertThat(second.length).isGreaterThan(first.length);

            served.delete("Épée");
            bring(atServer, second);
            assertThat(timeless(TableCommands.export(served.current()))).isEqualTo(timeless(second));
            // A page that asks for its stream while the server stops would be answered with an error.
            atServer.page().close();
        }
    }

    @Test
    void aBackupIsOfferedAfterAHundredEntriesUntilOneIsSaved() {
        LiveCampaign table = keep(tables);
        while (table.version(User.GM) < 100) {
            TableCommands.gm(table, "{'command':'wait','time':'1r'}");
        }
        PageDriver gm = gm();
        assertThat(notice(gm)).hasCount(0);
        gm.submit("1 hour", "1 hour").go("/log");
        assertThat(notice(gm)).containsText("It has no backup file yet");
        for (int width : List.of(1600, 1200, 390)) {
            gm.page().setViewportSize(width, 800);
            assertThat(
                            gm.main()
                                    .evaluate(
                                            """
                    (main) => main.getBoundingClientRect().left + parseFloat(getComputedStyle(main).paddingLeft)
                        - document.querySelector(".notice").getBoundingClientRect().left"""))
                    .isEqualTo(0);
        }

        Download backup =
                gm.page().waitForDownload(() -> notice(gm).locator("a").click());
        assertThat(backup.suggestedFilename()).matches("(?i)keep.*\\.json");
        assertThat(notice(gm)).hasCount(0);
        assertThat(gm.go("/setup").reload().main()).containsText("The last is from");
        assertThat(notice(gm)).hasCount(0);
    }

    @Test
    void aLittlePlayIsOfferedABackupOnceItIsOldButTheDemoIsNot() {
        site.otherTab.store(
                Resources.text(StorageTest.class, "journal-format-1.txt").replaceAll("\"when\":\\d+", "\"when\":1000"));
        PageDriver gm = gm();
        assertThat(notice(gm)).containsText("Save a backup file");

        assertThat(gm.visit("/campaigns").press("Open the demo").card("Maelis")).isVisible();
        assertThat(notice(gm)).hasCount(0);
    }
}
