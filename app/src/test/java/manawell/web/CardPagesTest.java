package manawell.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import java.util.regex.Pattern;
import manawell.play.LiveCampaign;
import manawell.play.TableCommands;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CardPagesTest extends BrowserTestBase {
    private static final String AS_ON_PLAIN_HTTP =
            "() => void Object.defineProperty(navigator, 'clipboard', { value: undefined })";

    private LiveCampaign table;

    @BeforeEach
    void gather() {
        table = TableCommands.create(tables, "Keep", "spell-points");
        TableCommands.add(table, "Mira", "wizard:9", "'feats':['empower','heighten']");
        TableCommands.gm(table, "{'command':'prepare','caster':'Mira','spells':['fireball','magic missile']}");
    }

    @Test
    void theCardFollowsHerChoicesAndIsStillThereAfterTheCast() {
        PageDriver mira = player(table, "Mira").preview("Fireball");
        mira.page().evaluate(AS_ON_PLAIN_HTTP);
        assertThat(mira.dialog().locator(".does")).containsText("bead");
        assertThat(mira.control("Full text")).hasAttribute("href", Pattern.compile("^https://.*fireball"));
        Locator working = mira.dialog().getByText("10 base");
        assertThat(working).isHidden();
        mira.press("DC ");
        assertThat(working).isVisible();
        mira.tick("9");
        assertThat(mira.dialog().locator(".effect")).hasText("9d6 damage");
        mira.press("Copy for chat");

        mira.press("Cast for");
        Locator toast = mira.page().locator("#toast");
        assertThat(toast).containsText("Reflex half, 760 ft");
        toast.getByText("Roll 9d6").click();
        Assertions.assertThat(Integer.parseInt(toast.locator(".rolled b").innerText()))
                .isBetween(9, 54);
        toast.locator("[data-opens]").click();
        assertThat(mira.awaits("Fireball").dialog().locator("#card-amount")).containsText("9d6");
        mira.press("Roll");
        assertThat(mira.dialog().locator(".rolled b")).isVisible();

        mira.page().keyboard().press("Escape");
        Locator search = mira.main().locator("[name=q]");
        search.press("Control+v");
        Assertions.assertThat(search.inputValue()).startsWith("Fireball: [[9d6]] damage | DC ");
    }

    @Test
    void aRollMadeWithTheCastIsInTheLog() {
        PageDriver mira = player(table, "Mira").preview("Magic Missile").submit("Cast and roll", "1d4+1 came up");
        assertThat(mira.go("/log").main()).containsText("1d4+1 came up");
    }

    @Test
    void theGmTypesASpellsCardAndLooksUpAny() {
        PageDriver gm = gm();
        gm.visit("/c/" + table.id() + "/setup");
        gm.page().setViewportSize(390, 844);
        gm.main().locator("form[action$='/setup/spell'] [name=name]").fill("Ember Lash");
        gm.type("Classes and levels", "wizard 2").press("Its card");
        gm.type("Duration", "1 round/level (D)")
                .type("Area or targets", "One <b>sooty</b> foe")
                .type("Description", "It stings.");
        assertThat(gm.main().locator(".understood")).containsText("10 rounds (dismissible) at caster level 10");
        assertThat(gm.main().locator(".understood")).containsText("\"One <b>sooty</b> foe\", kept as text");
        gm.submit("Add the spell", "Ember Lash");
        gm.open("Edit Ember Lash", "Ember Lash").type("Range", "close").submit("Save the spell", "Ember Lash");
        gm.open("The card of Ember Lash", "Look up").type("Caster level", 6);
        assertThat(gm.dialog().locator("#card"))
                .containsText(Pattern.compile("It stings.*40 ft.*sooty.*6 rounds", Pattern.DOTALL));
        gm.type("Spell", "mage armor");
        assertThat(gm.dialog().locator("#card")).containsText("+4 armour bonus");
    }

    @Test
    void herPrintedSheetSaysWhatEachSpellDoes() {
        assertThat(player(table, "Mira").go("/caster/sheet?name=Mira").page().locator("body"))
                .containsText("Darts of force");
    }
}
