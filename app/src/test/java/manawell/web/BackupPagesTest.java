package manawell.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.FilePayload;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import manawell.local.LocalCampaigns;
import manawell.play.LiveCampaign;
import manawell.play.TableCommands;
import manawell.store.Listing;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Backing up, restoring, renaming and deleting a campaign that others have open. */
@NeedsServer
class BackupPagesTest extends BrowserTestBase {
    private LiveCampaign table;

    @BeforeEach
    void start() {
        table = TableCommands.create(tables, "Keep", "spell-points");
        TableCommands.add(table, "Mira", "wizard:9", "");
    }

    private static FilePayload file(byte[] content) {
        return new FilePayload("keep", "application/octet-stream", content);
    }

    @Test
    void aPlayersOpenPageFollowsARestore() throws IOException {
        PageDriver mira = player(table, "Mira").isLive();
        PageDriver gm = gm().go("/setup");
        byte[] fresh = Files.readAllBytes(
                gm.page().waitForDownload(() -> gm.press("Download a backup")).path());
        TableCommands.gm(table, TableCommands.cast("Mira", 3));
        gm.submit("Back up now", "Keep is backed up");
        TableCommands.gm(table, TableCommands.cast("Mira", 3));
        mira.shows(62);

        gm.open("Restore a backup", "Restore a backup")
                .press("Restore this backup")
                .shows("Mira", 67);
        mira.shows(67);

        gm.go("/setup").open("Restore a backup", "Restore a backup").press("From a file");
        gm.field("Its file").setInputFiles(file(TableCommands.export(table)));
        gm.press("Restore the file");
        assertThat(gm.dialog()).containsText("is not a Manawell backup");
        gm.field("Its file").setInputFiles(file(fresh));
        gm.press("Restore the file").shows("Mira", 72);
        mira.shows(72);
    }

    @Test
    void openPagesLearnThatATerminalDeletedTheirCampaignAndThatItIsBack() {
        PageDriver mira = player(table, "Mira").isLive();
        PageDriver gm = gm().isLive();
        try (LocalCampaigns terminal = LocalCampaigns.at(home)) {
            terminal.delete("Keep");
            assertThat(mira.page().locator("h1")).containsText("has been deleted");
            assertThat(gm.page().locator("h1")).containsText("has been deleted");
            assertThat(gm.page().getByText("All campaigns")).isVisible();
            assertThat(mira.page().getByText("All campaigns")).hasCount(0);
            terminal.restore("Keep");
        }
        mira.shows(72).isLive();
        gm.shows("Mira", 72);
    }

    @Test
    void theOlderOfTwoDeletedNamesakesIsRestoredAndBothAreRenamed() {
        tables.delete("Keep");
        TableCommands.create(tables, "Keep", "slots");
        tables.delete("Keep");
        PageDriver gm = gm();
        assertThat(gm.main().locator("[action='/restore']")).containsText(new String[] {"deleted 2", "deleted 2"});
        gm.main().locator("[action='/restore'] button").last().click();
        gm.shows("Mira", 72).page().navigate(server.origin() + "/campaigns");
        gm.type("Restore it as", "Second Keep").press("Restore").page().waitForURL("**/party");

        gm.go("/setup").open("Rename", "Rename").type("Its new name", "keep").press("Rename");
        assertThat(gm.dialog()).containsText("already a campaign");
        gm.type("Its new name", "Tower").press("Rename");
        assertThat(gm.page().locator(".where")).hasText("Tower");
        assertThat(tables.list()).extracting(Listing::name).containsExactlyInAnyOrder("Keep", "Tower");
    }

    @Test
    void anExportWhoseNameIsTakenIsImportedUnderAnother() {
        PageDriver gm = gm().go("/import");
        gm.main().locator("[name=file]").setInputFiles(file(TableCommands.export(table)));
        assertThat(gm.main()).containsText("give this one another name");
        gm.press("Give an exported campaign")
                .type("The campaign's new name", "Copy")
                .press("Import under this name");

        assertThat(gm.page().locator(".where")).hasText("Copy");
    }

    @Test
    void aDamagedCampaignIsRestoredFromTheList() throws IOException {
        List<Object> before = TableCommands.state(table);
        Files.writeString(home.resolve("campaigns").resolve(table.id() + ".db"), "Dear diary,\n".repeat(100));

        gm().open(table.id(), "Restore a backup").press("Restore this backup").shows("Mira", 72);

        assertThat(TableCommands.state(tables.open("Keep"))).isEqualTo(before);
    }
}
