package manawell.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import manawell.play.LiveCampaign;
import manawell.play.TableCommands;
import manawell.play.User;
import manawell.state.SpellList;
import org.junit.jupiter.api.Test;

/** The less usual ways to cast, prepare and rest. */
class CastingTest extends BrowserTestBase {
    private LiveCampaign table;

    private PageDriver mirasPage(String rules, String castingClass, String more) {
        table = TableCommands.create(tables, "Keep", rules);
        TableCommands.add(table, "Mira", castingClass, more);
        return gm().go("/caster");
    }

    private static void costs(PageDriver page, int price) {
        assertThat(page.dialog().locator(".cost b")).hasText(String.valueOf(price));
    }

    @Test
    void aSpontaneousCureAsksWhichSpellSheGivesUp() {
        PageDriver gm = mirasPage("slots", "cleric:3", "");
        TableCommands.gm(table, "{'command':'prepare','caster':'Mira','spells':['bless','command','aid']}");
        gm.reload();

        gm.preview("Cure Light Wounds").pick("In place of", "Aid");
        assertThat(gm.dialog()).containsText("in place of Aid");
        gm.submit("Cast for 1", "Cure Light Wounds");
        assertThat(gm.main().locator("a.spell.barred")).containsText("Aid");
    }

    @Test
    void heightenRodsWandsAndTheGmsPrice() {
        PageDriver gm = mirasPage("mana-points", "sorcerer:10", "'feats':['heighten']");
        TableCommands.gm(table, "{'command':'learn','caster':'Mira','spells':['magic missile']}");
        int full = TableCommands.left(table, "Mira");

        costs(gm.preview("Magic Missile").tick("Heighten"), 3);
        costs(gm.pick("How far to heighten", "5"), 6);
        assertThat(gm.pick("How far to heighten", "6").control("Cannot cast")).isDisabled();
        gm.pick("How far to heighten", "4")
                .press("Special cases")
                .pick("Metamagic rod", "empower")
                .tick("Countered");
        gm.submit("Cast for 5", "empower");

        gm.preview("Magic Missile").press("Special cases").tick("From a wand").type("The item's caster level", 5);
        assertThat(gm.dialog()).containsText("3 missiles");
        gm.submit("Cast for 0", "3 missiles");
        gm.preview("Magic Missile")
                .press("Special cases")
                .type("The GM's price", 11)
                .submit("Cast for 11", "11");
        assertThat(TableCommands.left(table, "Mira")).isEqualTo(full - 16);
    }

    @Test
    void aPreparedListSurvivesItsOwnForm() {
        PageDriver gm = mirasPage("slots", "cleric:7", "'domains':['sun','healing'],'feats':['extend']");
        TableCommands.gm(
                table, "{'command':'prepare','caster':'Mira','spells':['bless','bless@3','heat metal@domain']}");
        gm.open("Prepare", "Prepare spells")
                .press("Metamagic, a higher slot")
                .type("Spell", "bless")
                .type("Metamagic", "extend")
                .submit("Prepare these", "Bless");
        List<SpellList.Prepared> before = prepared();

        gm.open("Prepare", "Prepare spells").submit("Prepare these", "Bless");
        assertThat(prepared()).hasSize(4).containsExactlyInAnyOrderElementsOf(before);
        gm.preview("Heat Metal").submit("Cast for", "Heat Metal");
        assertThat(gm.control("Heat Metal")).containsText("0 left");
    }

    private List<SpellList.Prepared> prepared() {
        return table.seenBy(User.GM).caster("Mira").listOf("cleric").prepared();
    }

    @Test
    void sheSeesHowMuchMeditationHelpsAndANightCanBeBroken() {
        PageDriver gm = mirasPage("yagura", "wizard:7", "");
        gm.open("Any 4th-level spell", "A 4th-level spell").submit("Cast for", "Mira casts");
        assertThat(gm.page().locator("#outlook summary")).containsText("with meditation");

        gm.open("Night", "Make camp").type("Stop for an ambush at", "02:00").submit("Sleep", "");
        assertThat(gm.page().locator("#clock")).containsText("02:00");
        gm.open("Night", "The rest of the night").submit("Sleep", "");
        assertThat(gm.page().locator("#clock")).containsText("07:00");
        gm.page().keyboard().press("?");
        gm.awaits("Keyboard shortcuts");
    }
}
