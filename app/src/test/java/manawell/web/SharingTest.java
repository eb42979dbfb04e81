package manawell.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import manawell.play.LiveCampaign;
import manawell.play.Operation;
import manawell.play.TableCommands;
import manawell.play.User;
import manawell.web.access.Link;
import manawell.web.site.SoloCampaign;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Players' links, and what the GM keeps from those who hold them. */
@NeedsServer
class SharingTest extends BrowserTestBase {
    private LiveCampaign table;

    @BeforeEach
    void gather() {
        table = TableCommands.create(tables, "Keep", "psionic-mana");
        TableCommands.add(table, "Mira", "wizard:13", "'feats':['tap line']");
        TableCommands.add(table, "Erin", "sorcerer:9", "");
    }

    private Link link(String name, String... casters) {
        return server.links().issue(table, name, false, List.of(casters));
    }

    private User holder(Link link) {
        return server.links().admit(link.token(), table.id()).orElse(null);
    }

    @Test
    void aRequestWhoseAnswerWasLostMakesOneLink() {
        PageDriver gm = gm().go("/share");
        AtomicBoolean lost = new AtomicBoolean();
        gm.page().route("**/share/player", route -> {
            if (lost.getAndSet(true)) {
                route.resume();
            } else {
                route.fetch();
                route.abort();
            }
        });
        gm.type("Player's name", "Pat").tick("Mira").submit("Make the link", "Pat has a link");

        assertThat(lost).isTrue();
        assertThat(server.links().of(table)).hasSize(1);
    }

    @Test
    void twoPlayersOfOneNameHaveAnUndoEach() {
        User first = holder(link("Sam", "Mira", "Erin"));
        User second = holder(link("sam", "Erin"));
        int full = TableCommands.left(table, "Mira");
        TableCommands.done(TableCommands.ask(table, first, TableCommands.cast("Mira", 1)));
        TableCommands.done(TableCommands.ask(table, second, TableCommands.cast("Erin", 1)));
        TableCommands.done(TableCommands.ask(table, first, Operation.Plain.UNDO));

        assertThat(second.name()).isEqualTo("sam (2)");
        assertThat(TableCommands.left(table, "Mira")).isEqualTo(full);
        assertThat(TableCommands.ask(table, second, Operation.Plain.UNDO).ok()).isTrue();
    }

    @Test
    void aPlayerCalledGmIsNotLoggedAsTheGm() {
        assertThat(TableCommands.ask(table, holder(link("GM", "Mira")), TableCommands.cast("Mira", 1))
                        .entry()
                        .actor())
                .isEqualTo("GM (player)");
    }

    @Test
    void linksThatWereSavedWithOneNameAreToldApart() {
        for (String token : List.of("one", "two")) {
            table.keyValues()
                    .put("links", token, "{\"token\":\"" + token + "\",\"name\":\"Sam\",\"casters\":[\"Mira\"]}");
        }
        assertThat(server.links().admit("two", table.id())).contains(User.player("Sam (2)", List.of("Mira")));
        assertThat(server.links().admit("one", table.id())).contains(User.player("Sam", List.of("Mira")));
    }

    @Test
    void aLinkAndARefundGoWithARemovedCasterAndComeBackWithAnUndo() {
        Link hers = link("Pat", "Mira");
        Link both = link("Sam", "Mira", "Erin");
        TableCommands.gm(table, TableCommands.cast("Mira", 1));
        TableCommands.gm(table, "{'command':'remove','caster':'Mira'}");
        TableCommands.add(table, "Mira", "cleric:3", "");

        assertThat(holder(hers)).isNull();
        assertThat(holder(both).casters()).containsExactly("Erin");
        PageDriver gm = gm().go("/share");
        assertThat(gm.main()).containsText("Plays Erin");
        assertThat(gm.main()).not().containsText("Pat");
        assertThat(gm.go("/log").main()).containsText("Mira casts");
        assertThat(gm.control("Refund")).hasCount(0);

        TableCommands.ask(table, User.GM, Operation.Plain.UNDO);
        TableCommands.ask(table, User.GM, Operation.Plain.UNDO);
        assertThat(gm.control("Refund")).isVisible();
        assertThat(holder(hers).casters()).containsExactly("Mira");
    }

    @Test
    void aLinkLosesACasterWhomARestoredBackupLacks() {
        String early = table.backUp();
        TableCommands.add(table, "Una", "wizard:3", "");
        Link hers = link("Pat", "Una");
        Link both = link("Sam", "Una", "Erin");

        tables.restoreBackup(early, table.id(), null);
        TableCommands.add(table, "Una", "cleric:3", "");

        assertThat(holder(hers)).isNull();
        assertThat(holder(both).casters()).containsExactly("Erin");
        assertThat(holder(link("Kim", "Una")).casters()).containsExactly("Una");
    }

    @Test
    void someoneWhoPlaysAloneGetsTheClockOnHerPhone() {
        SoloCampaign.mark(table);
        String link = gm().go("/share").main().locator("#own-link").inputValue();
        tables.choose(TableCommands.create(tables, "Other", "strain"));

        PageDriver phone = seat(link, 390, 844);
        assertThat(phone.main()).containsText("Mira");
        phone.submit("1 hour", "Time passes");
        PageDriver gm = phone.go("/share");
        assertThat(gm.main()).containsText("Your own link");
    }

    @Test
    void theGmKeepsAHouseRuleSecretAndRevealsIt() {
        PageDriver mira = player(table, "Mira").go("/log");
        PageDriver gm = gm().go("/setup").press("Add a house rule");
        gm.type("Or write it here", "name: lich\nextends: strain").tick("Keep it from the players");
        gm.submit("Add the house rule", "Kept from the players");
        assertThat(gm.control("Reveal lich")).isVisible();
        assertThat(mira.go("/log").main()).not().containsText("lich");

        gm.submit("Reveal lich", "may now know");
        assertThat(mira.main()).containsText("The players may now know of lich.");
        gm.press("Hide something else").pick("A house rule", "lich").submit("Hide it", "Kept from");
        assertThat(mira.go("/log").main()).not().containsText("lich");
    }

    @Test
    void onAPhoneATapHasRoomAndAPlaceCanBeRemoved() {
        TableCommands.gm(table, "{'command':'survey','terrain':'forest','name':'Grove'}");
        TableCommands.gm(table, "{'command':'tap','caster':'Mira','lines':1}", 20);
        PageDriver gm = seat(server.gmLink(), 390, 844).go("/wells");
        for (int width : List.of(360, 500, 600)) {
            gm.page().setViewportSize(width, 844);
            assertThat(gm.main().locator("li[aria-label=Mira] .badge").first().boundingBox().width)
                    .isGreaterThan(150);
        }

        gm.submit("Remove Grove", "no longer among");
        assertThat(gm.main()).containsText("No place has been surveyed");
    }
}
