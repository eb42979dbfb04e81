package manawell.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import java.util.List;
import manawell.command.SetupCommand;
import manawell.play.LiveCampaign;
import manawell.play.Request;
import manawell.play.TableCommands;
import manawell.play.User;
import manawell.spell.Catalogue;
import manawell.spell.Game;
import manawell.state.SpellList;
import manawell.text.CopyWords;
import org.junit.jupiter.api.Test;

/** A player's tiles, her forms for lists, and her printed sheet. */
class HerListsTest extends BrowserTestBase {
    private LiveCampaign table;

    private void add(String rules, String castingClass, String more) {
        table = TableCommands.create(tables, "Keep", rules);
        TableCommands.add(table, "Mira", castingClass, more);
    }

    private void gm(String command, String keys) {
        TableCommands.gm(table, "{'command':'" + command + "','caster':'Mira'," + keys + "}");
    }

    private SpellList list() {
        return table.seenBy(User.GM).caster("Mira").listOf("wizard");
    }

    private static PageDriver pick(PageDriver page, String... spells) {
        for (String spell : spells) {
            page.type("Filter", spell).press("One " + spell + " more");
        }
        return page;
    }

    private static PageDriver addWith(PageDriver page, String spell, String feat) {
        page.press("Metamagic, a higher slot")
                .type("Spell", spell)
                .type("Metamagic", feat)
                .press("Add it");
        assertThat(page.dialog().locator(".note")).containsText(" with " + feat);
        return page;
    }

    @Test
    void addingASpellWithMetamagicKeepsThePicks() {
        add("slots", "wizard:7", "");
        PageDriver mira = player(table, "Mira").open("Prepare", "Prepare spells");
        addWith(pick(mira, "Shield", "Sleep", "Haste", "Fireball"), "web", "silent");
        assertThat(list().prepared()).isEmpty();
        mira.submit("Prepare these", "Web with silent");
        assertThat(CopyWords.list(list().prepared())).isEqualTo("Shield, Sleep, Fireball, Haste and Web with silent");
    }

    @Test
    void aListThatWaitsIsShownAndEditedApartFromTodays() {
        add("slots", "wizard:3", "");
        gm("prepare", "'spells':['web','web','shield']");
        gm("cast", "'spell':'web'");
        gm("prepare", "'spells':['sleep']");
        PageDriver mira = player(table, "Mira").press("A new wizard list waits");
        assertThat(mira.page().locator("#waiting-wizard")).containsText("Sleep");

        addWith(mira.open("Prepare", "Prepare spells"), "shield", "silent").submit("Prepare these", "waits");
        mira.open("Prepare", "Prepare spells").press("Today's open slots");
        assertThat(mira.dialog()).containsText("can only be added");
        pick(mira, "Grease").submit("Prepare these", "Grease");
        assertThat(CopyWords.list(list().queued())).isEqualTo("Sleep and Shield with silent");
        assertThat(CopyWords.list(list().prepared())).isEqualTo("Web x2, Shield and Grease");
    }

    @Test
    void aTapBesideTheDialogDoesNotLoseHerPicks() {
        add("slots", "wizard:3", "");
        PageDriver mira = pick(player(table, "Mira").open("Prepare", "Prepare spells"), "Sleep");
        mira.page().mouse().click(5, 5);
        mira.submit("Prepare these", "Sleep");
    }

    @Test
    void aTileSpendsTheCopyThatItShows() {
        add("slots", "wizard:3", "");
        gm("prepare", "'spells':['shield','shield@2']");
        PageDriver mira = player(table, "Mira").preview("Shield");
        assertThat(mira.dialog().locator(".cost")).hasText("1 slot");
        mira.submit("Cast for 1 slot", "Shield");
        assertThat(list().expended()).containsExactly(new SpellList.Prepared("Shield", List.of(), 2, false));
    }

    @Test
    void aTileKeepsMetamagicThatHerSheetLacks() {
        add("slots", "wizard:5", "'feats':['extend']");
        gm("prepare", "'spells':['shocking grasp+reach:2'],'force':true");
        PageDriver mira = player(table, "Mira").preview("Shocking Grasp");
        assertThat(mira.field("Reach")).isChecked();
        assertThat(mira.field("How far to reach")).hasValue("2");
    }

    @Test
    void aTileThatHasFallenBackToBasePowerOpensThatCast() {
        add("spell-points", "sorcerer:10", "");
        gm("learn", "'spells':['fireball']");
        PageDriver mira = player(table, "Mira").preview("Fireball").tick("10").submit("Cast for 9", "10d6");
        assertThat(mira.control("Fireball").locator(".price")).containsText("9");
        gm("adjust", "'left':6");
        assertThat(mira.control("Fireball").locator(".price")).containsText("5");
        mira.preview("Fireball").submit("Cast for 5", "6d6").shows(1);
    }

    @Test
    void learningCountsAgainstALimitOnAllLevels() {
        add("psionic-mana", "wizard:3", "");
        gm("learn", "'spells':['web']");
        PageDriver mira = player(table, "Mira").open("More", "Mira").open("Learn spells", "Learn spells");
        assertThat(mira.dialog().locator(".submit")).containsText("1 of 12 spells known");
        mira.press("Learn");
        assertThat(mira.dialog().locator(".problem")).hasText("Choose at least one spell.");
        mira.type("Filter", "sleep").tick("Sleep");
        assertThat(mira.dialog().locator(".submit")).containsText("2 of 12 spells known");
    }

    @Test
    void domainSlotsAreLabelledOnHerPageAndOnPaper() {
        add("slots", "cleric:1", "'domains':['sun']");
        PageDriver mira = player(table, "Mira");
        assertThat(mira.page().locator(".slots b")).hasText(new String[] {"0", "1", "1 domain"});
        assertThat(mira.go("/caster/sheet?name=Mira").page().locator(".slots b"))
                .hasText(new String[] {"0", "1", "1 domain"});
    }

    @Test
    void paperListsHerOwnSpellsHoweverManyALevelHas() {
        add("spell-points", "wizard:1", "");
        TableCommands.done(
                table.run(Request.of(User.GM, new SetupCommand.DefineSpells(List.of(TableCommands.spell("Zap", 1))))));
        PageDriver mira = player(table, "Mira").go("/caster/sheet?name=Mira");
        Locator first = mira.page().locator("td.listed").nth(1);
        assertThat(first.locator("li")).containsText(new String[] {"Zap DC 15", "any other of the"});

        List<String> book = Catalogue.of(Game.V35).spells().stream()
                .filter(spell -> spell.levels().getOrDefault("wizard", 0) == 1
                        && !spell.name().contains("'"))
                .map(spell -> spell.name())
                .limit(20)
                .toList();
        gm("learn", "'spells':['" + String.join("','", book) + "']");
        mira.reload();
        assertThat(first.textContent()).contains(book).doesNotContain("any other");
    }

    @Test
    void paperGivesEachSpellItsDcRangeAndDuration() {
        add("spell-points", "wizard:9", "'feats':['spell focus:evocation']");
        gm("learn", "'spells':['fireball','slow','mage armor']");
        PageDriver mira = player(table, "Mira").go("/caster/sheet?name=Mira");
        assertThat(mira.page().locator("td.listed li")).containsText(new String[] {
            "Mage Armor touch, 9 hours",
            "Fireball 5d6 damage; DC 18 Reflex half, 760 ft; up to 9d6 for 9",
            "Slow 9 targets; DC 17 Will negates, 45 ft, 9 rounds"
        });
    }
}
