package manawell.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Route;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import manawell.play.LiveCampaign;
import manawell.play.TableCommands;
import manawell.play.User;
import manawell.spell.Ability;
import manawell.state.Sheet;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Forms that are stale, refused, unanswered or opened again. */
class FormsTest extends BrowserTestBase {
    private LiveCampaign table;

    @BeforeEach
    void gather() {
        table = TableCommands.create(tables, "Keep", "psionic-mana");
        TableCommands.add(table, "Mira", "wizard:9", "'feats':['empower','extend'],'fort':3");
        gm("learn", "'spells':['fireball']");
        gm("adjust", "'left':70");
    }

    private void gm(String command, String keys) {
        TableCommands.gm(table, "{'command':'" + command + "','caster':'Mira'," + keys + "}");
    }

    private Sheet sheet() {
        return table.seenBy(User.GM).caster("Mira").sheet();
    }

    /** Presses a button whose request arrives and whose answers never do. */
    private static void pressUnanswered(PageDriver page, String button) {
        page.page().route("**/do", route -> {
            route.fetch();
            route.abort();
        });
        assertThat(page.press(button).page().getByText("No answer from the table"))
                .isVisible();
        page.page().unroute("**/do");
    }

    @Test
    @NeedsServer
    void aPressThatGotNoAnswerCountsOnceAndALaterCastCountsToo() {
        PageDriver mira = player(table, "Mira").preview("Fireball");
        pressUnanswered(mira, "Cast for 20");
        mira.submit("Cast for 20", "Mira casts").shows(50);

        pressUnanswered(mira.preview("Fireball"), "Cast for 20");
        mira.press("Close").shows(30).preview("Fireball").submit("Cast for 20", "Mira casts");
        assertThat(TableCommands.left(table, "Mira")).isEqualTo(10);
    }

    @Test
    @NeedsServer
    void aButtonOnThePageActsAgainOnceTheOfferToRetryIsGone() {
        PageDriver gm = gm().go("/party");
        long start = table.seenBy(User.GM).clock();
        pressUnanswered(gm, "Next round");
        gm.isTold("No answer").submit("Next round", "1 round");
        assertThat(table.seenBy(User.GM).clock()).isEqualTo(start + 2);
    }

    @Test
    @NeedsServer
    void aHangingNetworkIsAnnouncedAboveTheDialog() {
        PageDriver mira = player(table, "Mira").preview("Fireball");
        List<Route> held = new ArrayList<>();
        mira.page().route("**/do", held::add);
        assertThat(mira.press("Cast for").page().locator("#waiting")).isVisible();
        held.get(0).resume();
        assertThat(mira.isTold("Mira casts").page().locator("#waiting")).isHidden();
    }

    @Test
    void theSheetsFormKeepsWhatOthersChangedWhileItWasOpen() {
        PageDriver mira = player(table, "Mira").open("More", "Mira").open("Edit the sheet", "Edit the sheet");
        gm(
                "edit",
                "'sheet':{'classes':['wizard:10'],'scores':{'int':22},'feats':['quicken'],'fort':7,'familiar':true,"
                        + "'school':'evocation','banned':['illusion','necromancy']}");
        mira.press("Bonuses and notes").type("Notes", "Owes Pia 5 gp");
        mira.press("Feats, school").type("Feats", "empower, silent").submit("Save", "updated");

        Sheet sheet = sheet();
        assertThat(sheet.notes()).isEqualTo("Owes Pia 5 gp");
        assertThat(sheet.feats()).containsExactlyInAnyOrder("empower", "quicken", "silent");
        assertThat(sheet.scores()).containsEntry(Ability.INT, 22);
        assertThat(sheet.classes().get(0).level()).isEqualTo(10);
        assertThat(sheet.fort()).isEqualTo(7);
        assertThat(sheet.familiar()).isTrue();
        assertThat(sheet.banned()).hasSize(2);
    }

    @Test
    void theSettingsFormKeepsASettingThatWasChangedWhileItWasOpen() {
        PageDriver gm = gm().go("/setup/rules");
        gm.main().locator("[name='settings.items']").selectOption("on");
        TableCommands.gm(table, "{'command':'change-rules','settings':{'conversion':'on'}}");
        gm.open("See what it does", "Under").press("Change the rules").page().waitForURL("**/setup");
        assertThat(table.seenBy(User.GM).rulebook().setup().settings())
                .containsEntry("items", "on")
                .containsEntry("conversion", "on");
    }

    @Test
    void levellingUpKeepsAFeatTakenTwiceAndEnterPicksNoClass() {
        gm("edit", "'sheet':{'classes':['cleric:1']}");
        PageDriver mira = player(table, "Mira").open("More", "Mira").open("Level up", "Level up");
        gm("edit", "'sheet':{'scores':{'int':22}}");
        mira.type("A new feat", "Empower Spell")
                .type("Fortitude", 5)
                .field("Fortitude")
                .press("Enter");
        mira.submit("Take cleric 2", "wizard 9 and cleric 2");

        assertThat(sheet().feats()).containsExactlyInAnyOrder("empower", "empower", "extend");
        assertThat(sheet().fort()).isEqualTo(5);
        assertThat(sheet().scores()).containsEntry(Ability.INT, 22);
    }

    @Test
    void aRefusedDrawIsShownOnce() {
        TableCommands.gm(table, "{'command':'well-add','well':'North','owner':'Mira','mana':100}");
        PageDriver mira =
                player(table, "Mira").go("/wells").open("Draw", "Draw mana").type("Amount", 99);
        assertThat(mira.dialog().locator(".note.bad")).containsText("at most");
        assertThat(mira.press("Draw").dialog().locator(".problem")).containsText("at most");
        assertThat(mira.dialog().getByText("at most")).hasCount(1);
        assertThat(mira.type("Amount", 1).dialog().getByText("at most")).hasCount(0);
    }

    @Test
    void aRefusedCastLeavesNoStalePriceOrLiveButton() {
        PageDriver mira = player(table, "Mira").preview("Fireball");
        gm("forget", "'spells':['fireball']");
        assertThat(mira.press("Cast for").dialog().locator(".problem")).containsText("does not know");
        assertThat(mira.control("Cannot cast")).isDisabled();
        assertThat(mira.dialog().locator(".cost")).hasCount(0);
    }

    @Test
    @NeedsServer
    void aPreviewWithoutAnAnswerIsMarkedAndCatchesUp() {
        PageDriver mira = player(table, "Mira").preview("Fireball");
        mira.page().route("**/cast", Route::abort);
        assertThat(mira.tick("Extend").control("Cast for 20")).isDisabled();
        mira.page().unroute("**/cast");
        assertThat(mira.control("Cast for 28")).isEnabled();
    }

    @Test
    void aFileThatCannotBeReadTakesTheEarlierCardAway() {
        PageDriver gm = gm().go("/import");
        gm.main()
                .locator("textarea")
                .first()
                .fill(
                        "Ash CR 4\nHuman wizard 5\nWizard Spells Prepared (CL 5th)\n1st—shield\nStr 8, Dex 10, Con 10, Int 18, Wis 10, Cha 10");
        assertThat(gm.press("Read").page().locator("#read form").first()).isVisible();
        gm.main().locator("textarea").first().fill("Nothing of the kind");
        assertThat(gm.press("Read").page().locator("#read")).isEmpty();
    }

    @Test
    @NeedsServer
    void afterBackTheSettingsAreThoseOfThePickedRuleset() {
        PageDriver gm = gm();
        gm.visit("/new");
        gm.main().locator("[name=rules][value=strain]").check();
        assertThat(gm.main().locator("[data-preview] h2")).containsText("Strain");
        gm.visit("/campaigns");
        gm.page().goBack();
        assertThat(gm.main().locator("[name=rules][value=strain]")).isChecked();
        assertThat(gm.main().locator("[data-preview] h2")).containsText("Strain");
    }

    @Test
    @NeedsServer
    void aDialogThatLacksItsCasterOrWellSaysSo() {
        PageDriver gm = gm().go("/party");
        Map.of(
                        "edit",
                        400,
                        "prepare",
                        400,
                        "remove",
                        400,
                        "well-draw",
                        400,
                        "edit?caster=Nobody",
                        404,
                        "well-lock?well=None",
                        404)
                .forEach((dialog, status) -> assertThat(gm.page()
                                .request()
                                .get(server.origin() + "/c/" + table.id() + "/dialog/" + dialog)
                                .status())
                        .as(dialog)
                        .isEqualTo(status));
    }
}
