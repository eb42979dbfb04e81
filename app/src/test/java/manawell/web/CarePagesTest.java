package manawell.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import manawell.play.LiveCampaign;
import manawell.play.TableCommands;
import manawell.play.User;
import manawell.ruleset.Rulesets;
import manawell.spell.Game;
import org.junit.jupiter.api.Test;

/** Corrections, boosts, pearls, wounds and refunds on the pages. */
class CarePagesTest extends BrowserTestBase {
    private LiveCampaign withMira(String rules, Map<String, String> settings, String castingClass) {
        LiveCampaign table = tables.create("Keep", Game.V35, Rulesets.builtIn(rules), settings);
        TableCommands.add(table, "Mira", castingClass, "");
        return table;
    }

    @Test
    void theGmAddsTakesAwayAndIsRefusedARefundThatWouldMakePoints() {
        LiveCampaign table = withMira("spell-points", Map.of(), "wizard:10");
        TableCommands.gm(table, TableCommands.cast("Mira", 5));
        PageDriver gm = gm();
        gm.act("Mira", "Correct", "Correct a pool").type("Add, or take away", "-10");
        gm.submit("Correct", "Mira").shows("Mira", 69);
        gm.act("Mira", "Correct", "Correct a pool")
                .type("Add, or take away", "+30")
                .submit("Correct", "Mira")
                .shows("Mira", 88);
        gm.act("Mira", "Pearl", "Pearl").type("The pearl's", 2).submit("Use the pearl", "The pool is full");
        TableCommands.gm(table, "{'command':'adjust','caster':'Mira','by':-20}");
        gm.shows("Mira", 68).go("/log").open("Refund", "Refund a cast");
        assertThat(gm.dialog()).containsText("nothing to refund");
        assertThat(gm.control("Refund")).hasCount(0);
        assertThat(TableCommands.left(table, "Mira")).isEqualTo(68);
    }

    @Test
    void theSixScoresStandInTwoRowsOfThreeOnAPhone() {
        PageDriver mira = player(withMira("strain", Map.of(), "wizard:5"), "Mira");
        mira.open("More", "Mira").open("Boost", "Boost a score");
        Object rows = mira.dialog()
                .locator("fieldset input")
                .evaluateAll(
                        "all => Object.values(Object.groupBy(all, box => Math.round(box.getBoundingClientRect().top)))"
                                + ".map(row => row.length).join()");
        assertThat(rows).isEqualTo("3,3");
    }

    @Test
    @NeedsServer
    void aPlayerEndsOneBoostAndKeepsHerHeadband() {
        LiveCampaign table = withMira("strain", Map.of("boosts", "on"), "wizard:5");
        TableCommands.gm(table, "{'command':'boost','caster':'Mira','scores':{'int':2},'item':true}");
        PageDriver mira = player(table, "Mira");
        mira.open("More", "Mira").open("Boost", "Boost a score").type("Int", 4).press("Boost");
        assertThat(mira.dialog().locator(".problem")).containsText("how long");
        mira.type("For how long", "5m").submit("Boost", "Mira");
        assertThat(tolerance(table)).isEqualTo(24);
        mira.open("More", "Mira").open("End a boost", "End a boost").tick("+4 Int");
        mira.submit("Cure", "Mira");
        assertThat(tolerance(table)).isEqualTo(22);
    }

    @Test
    @NeedsServer
    void aPlayerClearsTheDamageThatSheTookButNotHerExhaustion() {
        LiveCampaign table = withMira("psionic-mana", Map.of("spam", "on"), "wizard:18");
        TableCommands.gm(table, TableCommands.cast("Mira", 8));
        TableCommands.gm(table, TableCommands.cast("Mira", 8), 1);
        PageDriver mira = player(table, "Mira");
        assertThat(mira.main()).containsText("damage taken");
        mira.open("More", "Mira")
                .open("End a boost", "End a boost")
                .tick("The 8 damage")
                .submit("Cure", "healed");
        assertThat(mira.main()).not().containsText("damage taken");
        User player = User.player("Pat", List.of("Mira"));
        assertThat(TableCommands.ask(
                                table, player, "{'command':'cure','caster':'Mira','ailments':['wounds','fatigued']}")
                        .denial()
                        .code())
                .isEqualTo("not-allowed");
    }

    private static int tolerance(LiveCampaign table) {
        return table.seenBy(User.GM).caster("Mira").state().pools().get(0).max();
    }
}
