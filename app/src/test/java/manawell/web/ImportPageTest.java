package manawell.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.FilePayload;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import manawell.command.SheetChange;
import manawell.command.SheetCommand;
import manawell.importer.sheet.ImportLimits;
import manawell.play.LiveCampaign;
import manawell.play.Request;
import manawell.play.TableCommands;
import manawell.play.User;
import manawell.spell.Ability;
import manawell.spell.Spell;
import manawell.state.ClassLevel;
import manawell.state.Sheet;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The import card and the forms for the group's own spells, on a phone. */
class ImportPageTest extends BrowserTestBase {
    private static final String FENNA =
            """
            Fenna Holt CR 5
            Human cleric 3/sorcerer 4
            Init +1; Senses Perception +4
            Fort +3, Ref +2, Will +6
            Cleric Spells Prepared (CL 3rd)
            1st—bless, command
            D Domain spell; Domains Fire, Law
            Sorcerer Spells Known (CL 4th)
            1st (7/day)—shield, sleep
            Str 10, Dex 12, Con 12, Int 10, Wis 16, Cha 18
            """;

    private LiveCampaign table;
    private PageDriver gm;

    @BeforeEach
    void sit() {
        table = TableCommands.create(tables, "Keep", "spell-points");
        gm = seat(edition.gmLink(), 390, 844);
    }

    private PageDriver paste(String text) {
        return gm.go("/import").type("Or paste", text).press("Read the text");
    }

    private void save() {
        gm.press("Save to the campaign").page().waitForURL("**/caster*");
    }

    private Sheet sheet(String name) {
        return table.seenBy(User.GM).caster(name).sheet();
    }

    private Locator read() {
        return gm.page().locator("#read");
    }

    private void upload(String text) {
        gm.page()
                .locator("body[data-ready] [type=file]")
                .setInputFiles(new FilePayload("ours.csv", "text/plain", text.getBytes(StandardCharsets.UTF_8)));
    }

    @Test
    void aNameThatIsTakenIsNeverMergedUnasked() {
        TableCommands.done(table.run(Request.of(
                User.GM, new SheetCommand.Add("Mira", SheetChange.of(List.of("cleric:5"), Map.of(Ability.WIS, 18))))));
        Sheet before = sheet("Mira");
        paste(FENNA);
        assertThat(read().locator(".eyebrow")).containsText("new");
        gm.type("Name", "mira");
        assertThat(read().locator(".eyebrow")).containsText("already in the campaign");
        assertThat(read()).containsText("Wis: 18 → 16");
        gm.press("Save to the campaign");
        assertThat(read().locator(".problem")).containsText("Mira is already in the campaign");
        assertThat(sheet("Mira")).isEqualTo(before);

        gm.tick("Update Mira");
        save();
        assertThat(sheet("Mira").classes()).hasSize(2);
        assertThat(sheet("Mira").npc()).isFalse();
    }

    @Test
    void anUpdateIsSavedAsItWasCorrected() {
        paste(FENNA);
        save();
        paste(FENNA).type("Class", "druid").type("Domains", "").type("Fortitude", "");
        assertThat(read()).containsText("Fortitude: +3 → estimated");
        save();
        Sheet fenna = sheet("Fenna Holt");
        assertThat(fenna.classes()).extracting(ClassLevel::name).containsExactlyInAnyOrder("druid", "sorcerer");
        assertThat(fenna.domains()).isEmpty();
        assertThat(fenna.fort()).isNull();
    }

    @Test
    void aNewCasterIsSavedAsSheWasCorrected() {
        paste(FENNA).type("Class", "wizzard");
        assertThat(read()).containsText("did you mean \"wizard\"?");
        assertThat(gm.field("Which class does a wizzard cast like?")).isVisible();
        gm.type("Class", "druid").type("Domains", "").type("Fortitude", "");
        save();
        Sheet fenna = sheet("Fenna Holt");
        assertThat(fenna.classes()).extracting(ClassLevel::name).containsExactly("druid", "sorcerer");
        assertThat(table.seenBy(User.GM).caster("Fenna Holt").listOf("druid").prepared())
                .hasSize(2);
        assertThat(fenna.domains()).isEmpty();
        assertThat(fenna.fort()).isNull();
    }

    @Test
    void aCardThatHasGoneStaleIsShownAgainBeforeItIsSaved() {
        paste(FENNA);
        save();
        paste(FENNA);
        assertThat(read()).containsText("Nothing will change");
        TableCommands.done(table.run(Request.of(
                User.GM, new SheetCommand.Edit("Fenna Holt", SheetChange.of(List.of(), Map.of(Ability.WIS, 20))))));
        gm.press("Save to the campaign");
        assertThat(read().locator(".problem")).containsText("changed meanwhile");
        assertThat(read()).containsText("Wis: 20 → 16");
        assertThat(sheet("Fenna Holt").score(Ability.WIS)).isEqualTo(20);
    }

    @Test
    void neitherAnErrorNorBackLeavesAnOldCard() {
        paste(FENNA).field("Name").waitFor();
        gm.type("Or paste", "a shopping list").press("Read the text");
        assertThat(gm.main()).containsText("not a stat block");
        assertThat(read()).isEmpty();

        gm.type("Or paste", FENNA).press("Read the text");
        save();
        gm.page().goBack();
        assertThat(gm.field("Or paste")).isEmpty();
        assertThat(read()).isEmpty();
    }

    @Test
    void pastedTextIsReadUpToTheLimitOfAFile() {
        // Typing this much would be slow to lay out, so the text area is filled while it is hidden.
        String fill = "(area, [text, times]) => { area.hidden = true; area.value = text.repeat(times); }";
        gm.go("/import");
        Locator area = gm.main().locator("textarea");
        area.evaluate(fill, List.of(FENNA + "She keeps bees.\n".repeat(9000), 2));
        gm.press("Read the text");
        assertThat(read().locator("section")).hasCount(2);

        area.evaluate(fill, List.of("She keeps bees.\n", ImportLimits.TEXT_BYTES / 15));
        gm.press("Read the text");
        assertThat(gm.main()).containsText("larger than the limit of 4 MB");

        area.evaluate(fill, List.of("She keeps bees. ", ImportLimits.SPREADSHEET_BYTES / 15));
        gm.press("Read the text");
        assertThat(gm.main()).containsText(Pattern.compile("32 MB at most|limit of 32 MB"));
    }

    @Test
    void aSpreadsheetsOddRowsAreListedAndItsSavingIsConfirmed() {
        gm.go("/import");
        upload("title,levels,time\nMurk,arcane 3,\nHush,bard 1,see text\nDrip,druid 1,soonish\nFireball,cleric 4,\n");
        assertThat(read()).containsText("2 rows cannot be understood");
        assertThat(read()).containsText("In place of Fireball");
        gm.press("Add them");
        assertThat(read()).containsText("Saved 2 spells");
        assertThat(table.seenBy(User.GM).spells()).containsOnlyKeys("hush", "fireball");
    }

    @Test
    void editingASpellKeepsWhatWasCorrectedMeanwhile() {
        gm.go("/setup").type("Name", "Glint").type("Classes and levels", "wizard 2");
        gm.type("How it grows", "1d6/level, max 8d6").submit("Add the spell", "Glint");
        gm.open("Edit Glint", "Glint");
        gm().go("/setup")
                .open("Edit Glint", "Glint")
                .type("Classes and levels", "wizard 4")
                .submit("Save the spell", "Glint");

        gm.type("How it grows", "");
        assertThat(gm.dialog()).containsText("wizard 4");
        gm.submit("Save the spell", "Glint");
        Spell saved = table.seenBy(User.GM).spells().get("glint");
        assertThat(saved.levels()).isEqualTo(Map.of("wizard", 4));
        assertThat(saved.scaling()).isEmpty();
    }

    @Test
    void aSpellIsEditedFromWhatItIsAndReplacedOnlyWhenAsked() {
        gm.go("/setup").type("Name", "Glint").type("Classes and levels", "Sor/Wiz 2, druid 3");
        gm.type("How it grows", "1d6/level cold damage to all enemies, max 8d6");
        assertThat(gm.main()).containsText("1d6 cold damage at caster level 1, up to 8d6 at 8");
        gm.submit("Add the spell", "Glint");
        assertThat(gm.page().locator("#own-spells")).containsText("up to 8d6 at 8");
        assertThat(gm.main().getByText("up to 8d6 at 8")).hasCount(1);
        Spell before = table.seenBy(User.GM).spells().get("glint");

        gm.open("Edit Glint", "Glint");
        assertThat(gm.field("How it grows")).hasValue("1d6 cold damage per level, max 8d6");
        gm.type("Classes and levels", "Sor/Wiz 3").submit("Save the spell", "Glint");
        assertThat(table.seenBy(User.GM).spells())
                .containsEntry("glint", before.withLevels(Map.of("sorcerer", 3, "wizard", 3)));

        gm.type("Name", "Fire Ball").type("Classes and levels", "bard 1").open("Add the spell", "Fire Ball");
        assertThat(gm.dialog()).containsText("takes the place of Fireball");
        assertThat(table.seenBy(User.GM).spells()).containsOnlyKeys("glint");
        gm.submit("Replace Fireball", "Fire Ball");
    }
}
