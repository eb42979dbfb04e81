package manawell.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import manawell.play.LiveCampaign;
import manawell.play.TableCommands;
import manawell.play.User;
import manawell.web.PageDriver;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Several tabs on one journal. */
class TabsTest extends SiteTestBase {
    /** Starts so many casts at once, and does not wait for them. */
    private static final String START =
            """
            ([id, count]) => {
              const cast = () => manawell.request("POST", `/api/campaigns/${id}/commands`, { command: "cast", caster: "Mira", level: 1 });
              window.casts = Promise.all(Array.from({ length: count }, cast));
            }""";

    private LiveCampaign table;

    @BeforeEach
    void gather() {
        table = keep(tables);
    }

    static void startCasting(PageDriver tab, String id, int count) {
        tab.page().evaluate(START, List.of(id, count));
    }

    static void finishCasting(PageDriver tab) {
        assertThat(tab.page().evaluate("casts.then((all) => [...new Set(all.map(({ status }) => status))])"))
                .isEqualTo(List.of(200));
    }

    @Test
    void twoTabsThatCastAtOnceLoseNothingAndFollowEachOther() {
        PageDriver one = player(table, "Mira");
        PageDriver two = gm();
        cast(one);
        two.shows("Mira", FULL - 1).submit("Undo", "Undid");
        one.shows(FULL);

        startCasting(one, table.id(), 60);
        startCasting(two, table.id(), 60);
        finishCasting(one);
        finishCasting(two);
        one.shows(FULL - 120);
        two.shows("Mira", FULL - 120);
        assertThat(TableCommands.left(table, "Mira")).isEqualTo(FULL - 120);
    }

    @Test
    void aTabThatLagsCatchesUpFromTheMiddleOfMergedRecords() {
        PageDriver busy = gm();
        // The list of campaigns is not live, so this tab reads nothing until it is asked to.
        PageDriver lagging = gm().visit("/campaigns");
        int left = FULL;
        for (int casts : List.of(30, 80, 2, 86)) {
            startCasting(busy.visit("/campaigns"), table.id(), casts);
            finishCasting(busy);
            left -= casts;
            lagging.press("Keep").shows("Mira", left).visit("/campaigns");
        }
        cast(lagging.press("Keep").go("/caster"));

        busy.reload().press("Keep").shows("Mira", 1);
        assertThat(table.version(User.GM)).isEqualTo(3 + FULL - 1);
        assertThat(
                        (Integer)
                                busy.page()
                                        .evaluate(
                                                """
                new Promise((counted) => (indexedDB.open("manawell").onsuccess = ({ target }) => {
                  target.result.transaction("journal").objectStore("journal").count().onsuccess = (event) => counted(event.target.result);
                }))"""))
                .as("records")
                .isBetween(3, 20);
    }

    @Test
    void aCampaignThatAnotherTabDeletesAndRestoresGoesAndComesBack() {
        PageDriver mira = player(table, "Mira");
        PageDriver gm = gm().go("/setup").open("Delete", "Delete this campaign").press("Delete");
        assertThat(mira.main()).containsText("comes back by itself");
        gm.press("Restore");
        mira.shows(FULL);
    }
}
