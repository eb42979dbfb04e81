package manawell.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.util.ArrayList;
import java.util.List;
import manawell.local.LocalCampaigns;
import manawell.play.Campaigns;
import manawell.play.LiveCampaign;
import manawell.play.TableCommands;
import manawell.server.Server;
import manawell.web.access.ServerAddresses;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Pages stay right through other writers, lost connections, retries and crowds of tabs. */
@NeedsServer
class LiveTest extends BrowserTestBase {
    private LiveCampaign table;
    private PageDriver erin;

    @BeforeEach
    void gather() {
        table = TableCommands.create(tables, "Live", "mana-points");
        TableCommands.add(table, "Erin", "sorcerer:8", "");
        TableCommands.gm(table, "{'command':'learn','caster':'Erin','spells':['fireball']}");
        leave(40);
        erin = player(table, "Erin").isLive();
    }

    private void leave(int mana) {
        TableCommands.gm(table, "{'command':'adjust','caster':'Erin','left':" + mana + "}");
    }

    @Test
    void aChangeFromTheTerminalLeavesTypedTextAndOpenDialogsAlone() {
        erin.type("Find any spell", "fireb")
                .open("More", "Erin")
                .open("Boost", "Boost")
                .type("For how long", "1h3");
        try (Campaigns terminal = LocalCampaigns.at(home)) {
            TableCommands.gm(terminal.open("Live"), TableCommands.cast("Erin", 1));
        }
        erin.shows(38);
        assertThat(erin.field("For how long")).hasValue("1h3");
        assertThat(erin.field("For how long")).isFocused();
        assertThat(erin.press("Close").field("Find any spell")).hasValue("fireb");
        assertThat(erin.page().locator(".found")).containsText("Fireball");
    }

    @Test
    void aPhoneThatLosesTheNetworkSaysSoAndCatchesUp() {
        erin.page().context().setOffline(true);
        assertThat(erin.page().locator("#connection")).containsText("Connection lost");
        leave(7);
        erin.page().context().setOffline(false);
        erin.shows(7);
        assertThat(erin.page().locator("#connection")).isEmpty();
    }

    @Test
    void aPageOutlivesARestartOfTheServer() {
        int port = server.port();
        server.close();
        assertThat(erin.page().locator("#connection")).containsText("Connection lost");
        leave(9);
        server = Server.start(tables, ServerAddresses.loopback(port));
        erin.shows(9).isLive();
    }

    @Test
    void aHiddenTabGivesUpItsStreamAndCatchesUpInView() {
        String hide = "hidden => { Object.defineProperty(document, 'hidden', {value: hidden, configurable: true});"
                + " document.dispatchEvent(new Event('visibilitychange')); }";
        erin.page().evaluate(hide, true);
        assertThat(erin.page().locator("body[data-connected]")).hasCount(0);
        leave(11);
        erin.page().evaluate(hide, false);
        erin.shows(11);
    }

    @Test
    void eightTabsInViewDoNotStallEachOther() {
        List<PageDriver> tabs = new ArrayList<>(List.of(erin));
        while (tabs.size() < 8) {
            Page tab = erin.page().context().newPage();
            tab.navigate(erin.page().url());
            tabs.add(new PageDriver(tab).isLive());
        }
        erin.preview("Fireball").submit("Cast for", "Erin casts");
        tabs.forEach(tab -> tab.shows(36));
    }

    @Test
    void aDoubleTapCastsOnce() {
        erin.preview("Fireball").control("Cast for").evaluate("button => { button.click(); button.click(); }");
        erin.isTold("Erin casts");
        assertThat(TableCommands.left(table, "Erin")).isEqualTo(36);
    }

    @Test
    void aRequestWhoseAnswerIsLostIsRetriedAndCastsOnce() {
        erin.page()
                .route(
                        "**/do",
                        route -> {
                            assertThat(route.fetch().status()).isEqualTo(200);
                            route.abort();
                        },
                        new Page.RouteOptions().setTimes(1));
        erin.preview("Fireball").submit("Cast for", "Erin casts");
        assertThat(TableCommands.left(table, "Erin")).isEqualTo(36);
    }

    @Test
    void aPriceThatChangedSinceThePreviewIsShownAgainAndNotCharged() {
        erin.preview("Fireball");
        TableCommands.gm(table, "{'command':'edit','caster':'Erin','sheet':{'spellCosts':['fireball=9']}}");
        erin.press("Cast for 4");
        assertThat(erin.dialog()).containsText("Nothing was cast");
        assertThat(TableCommands.left(table, "Erin")).isEqualTo(40);
        erin.submit("Cast for 9", "Erin casts").shows(31);
    }

    @Test
    void theUndoBesideAnAnswerNeverTakesBackSomethingLater() {
        PageDriver gm = gm();
        gm.page().clock().install();
        gm.page().clock().pauseAt(System.currentTimeMillis() + Chromium.PATIENCE);
        assertThat(gm.press("1 hour").page().locator(".toast")).containsText("1 hour");
        erin.preview("Fireball").submit("Cast for", "Erin casts");
        gm.page().locator(".toast form button").dispatchEvent("click");
        gm.isTold("nothing was undone");
        assertThat(TableCommands.left(table, "Erin")).isEqualTo(36);
    }

    @Test
    void aRevokedLinkClosesHerOpenPage() {
        gm().go("/share").submit("Revoke", "Revoked");
        assertThat(erin.page().locator("h1")).containsText("needs a link");
    }
}
