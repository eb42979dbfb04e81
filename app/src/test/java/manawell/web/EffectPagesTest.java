package manawell.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.microsoft.playwright.Locator;
import java.util.List;
import java.util.Set;
import manawell.play.LiveCampaign;
import manawell.play.TableCommands;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Running effects on a player's phone and on the GM's table. */
class EffectPagesTest extends BrowserTestBase {
    private static void look(PageDriver driver, String name) {
        assertThat(new AxeBuilder(driver.page()).setLegacyMode(true).analyze().getViolations())
                .filteredOn(rule -> Set.of("serious", "critical").contains(rule.getImpact()))
                .as(name)
                .isEmpty();
    }

    private LiveCampaign table;

    @BeforeEach
    void gather() {
        table = TableCommands.create(tables, "Vale", "spell-points");
        TableCommands.add(table, "Mira", "wizard:9", "");
        TableCommands.add(table, "Ana", "cleric:9", "");
        TableCommands.add(table, "Vecna", "wizard:9", "'npc':true");
        TableCommands.gm(table, "{'command':'prepare','caster':'Mira','spells':['mage armor','haste','shield']}");
    }

    @Test
    @NeedsServer
    void aPlayerNeitherSeesAnNpcNorDismissesItsSpell() {
        TableCommands.gm(table, "{'command':'cast','caster':'Vecna','spell':'slow','on':['Mira']}");
        PageDriver mira = player(table, "Mira").preview("Mage Armor");
        Locator slow = mira.main().locator("#running li");
        assertThat(slow).containsText("Slow");
        assertThat(slow.locator("button")).hasCount(0);
        assertThat(mira.page().content()).contains("Ana").doesNotContain("Vecna");
    }

    @Test
    void sheCastsOnAFriendRenewsAndDismissesAndTheGmDispels() {
        PageDriver mira = player(table, "Mira").isLive();
        Locator running = mira.main().locator("#running");

        mira.preview("Mage Armor").tick("Ana").type("On anyone else", "<b>mule</b>");
        look(mira, "cast");
        mira.submit("Cast for 1 spell point", "Mage Armor is on Ana for 9 hours");
        assertThat(running).containsText("on Ana and <b>mule</b>");

        TableCommands.gm(table, "{'command':'wait','time':'1h'}");
        TableCommands.gm(table, "{'command':'cast','caster':'Vecna','spell':'slow','on':['Mira']}");
        TableCommands.gm(table, "{'command':'cast','caster':'Ana','spell':'bless','on':['Mira','Ana']}");
        assertThat(running.locator("li").first()).containsText("Slow");
        assertThat(running).containsText("from Ana");
        look(mira, "page");

        PageDriver gm = gm();
        look(gm, "party");
        gm.submit("Dismiss Slow", "Slow on Mira ends");
        assertThat(running).not().containsText("Slow");

        mira.submit("Renew Mage Armor for 1", "Mage Armor on Ana is renewed for 9 hours");
        assertThat(running).containsText("until 18:00");
        mira.submit("Dismiss Mage Armor", "Mage Armor on Ana ends");
        assertThat(running.locator("li")).hasCount(1);

        for (String horse : List.of("bay", "grey", "roan")) {
            TableCommands.gm(table, "{'command':'cast','caster':'Mira','spell':'mage armor','on':['" + horse + "']}");
            TableCommands.gm(table, "{'command':'wait','time':'1r'}");
        }
        running.getByText("2 more that end later").click();
        assertThat(running).containsText("on roan");
        TableCommands.gm(table, "{'command':'cast','caster':'Mira','spell':'mage armor','on':['mule']}");
        assertThat(running).containsText("on mule");
    }
}
