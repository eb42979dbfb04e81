package manawell.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.FilePayload;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import manawell.campaign.Setup;
import manawell.play.LiveCampaign;
import manawell.play.TableCommands;
import manawell.play.User;
import manawell.spell.Ability;
import manawell.spell.Game;
import manawell.spell.Spell;
import org.junit.jupiter.api.Test;

/** The first run, imports and exports. */
class HomeTest extends BrowserTestBase {
    private static final String STAT_BLOCK =
            """
            Vessa CR 6
            Female human %1$s 7
            NE Medium humanoid (human)
            Fort +3, Ref +4, Will +6
            %1$s Spells Known (CL 7th; concentration +11)
            3rd (5/day)—fireball (DC 17), fly
            1st (7/day)—magic missile, ember dart
            Str 8, Dex 14, Con 12, Int 10, Wis 12, Cha 18
            """;

    private static void upload(PageDriver page, String name, byte[] content) {
        page.main().locator("[name=file]").setInputFiles(new FilePayload(name, "application/octet-stream", content));
    }

    @Test
    void aNewCampaignTakesItsSettingsFromTheForm() {
        PageDriver gm = gm().press("Start a campaign")
                .type("The campaign's name", "Ash Road")
                .tick("PF1");
        gm.main().locator("[value=psionic-mana]").check();
        gm.page().locator("[name='settings.spam']").selectOption("on");
        gm.press("Start the campaign").open("Add a caster", "Add a caster");
        gm.type("Name", "Erin").type("Class", "oracle").type("Level", 5).press("Add the caster");
        assertThat(gm.dialog().locator(".problem")).containsText("casts from cha");
        gm.type("Cha", 17).submit("Add the caster", "Erin");

        Setup setup = tables.open("Ash Road").seenBy(User.GM).rulebook().setup();
        assertThat(List.of(setup.game(), setup.rules(), setup.settings()))
                .containsExactly(Game.PF1, "psionic-mana", Map.of("spam", "on"));
    }

    @Test
    void justMyCharacterHasTheClockAndAfflictions() {
        PageDriver own = gm().press("Track my character")
                .type("The campaign's name", "Tuesdays")
                .press("On to my character");
        own.open("Add a caster", "Add a caster")
                .type("Name", "Erin")
                .type("Class", "wizard")
                .type("Int", 16)
                .submit("Add the caster", "Erin");
        own.open("More", "Erin")
                .open("Afflict", "Afflict")
                .tick("fatigued")
                .submit("Afflict", "fatigued")
                .submit("10 min", "10 minutes");

        own.visit("/");
        assertThat(own.page().locator("h1")).hasText("Erin");
        assertThat(own.page().locator(".hero .condition")).hasText("Fatigued");
        assertThat(own.page().locator("#clock")).containsText("08:10");
    }

    @Test
    void theDemoIsExportedDeletedRestoredAndImported() throws IOException {
        PageDriver gm = gm().press("Open the demo");
        assertThat(gm.card("Maelis")).containsText("to pass");
        LiveCampaign demo = tables.current();
        gm.go("/setup");
        byte[] export = Files.readAllBytes(
                gm.page().waitForDownload(() -> gm.press("Export")).path());

        gm.open("Delete", "Delete this campaign")
                .press("Delete")
                .press("Restore")
                .page()
                .waitForURL("**/party");
        gm.visit("/campaigns");
        upload(gm.press("Bring a campaign"), "demo.json", export);
        gm.type("A new name", "Copy").press("Import the campaign").page().waitForURL("**/party");
        assertThat(TableCommands.state(tables.open("Copy"))).isEqualTo(TableCommands.state(demo));
    }

    @Test
    void aStatBlockIsCheckedAndCorrectedBeforeItIsSaved() {
        LiveCampaign table = TableCommands.create(tables, "Keep", "mana-points");
        PageDriver gm = gm().press("Import").type("Or paste", "a shopping list").press("Read the text");
        assertThat(gm.page().locator(".problem")).containsText("not a stat block");

        gm.type("Or paste", STAT_BLOCK.formatted("sorcerer"))
                .press("Read the text")
                .type("Cha", 20);
        assertThat(gm.main()).containsText(Pattern.compile("own spells: ember dart", Pattern.CASE_INSENSITIVE));
        assertThat(table.seenBy(User.GM).casters()).isEmpty();
        gm.press("Save to the campaign").preview("Fireball").submit("Cast for", "Vessa casts Fireball");
        assertThat(table.seenBy(User.GM).caster("Vessa").sheet().score(Ability.CHA))
                .isEqualTo(20);
    }

    @Test
    void aClassThatWeLackIsAskedAbout() {
        LiveCampaign table = TableCommands.create(tables, "Keep", "mana-points");
        PageDriver gm = gm().press("Import");
        upload(gm, "vessa.txt", STAT_BLOCK.formatted("favored soul").getBytes(StandardCharsets.UTF_16));
        assertThat(gm.field("Class (unsure)")).hasValue("favored soul");
        gm.pick("Which class does a favored soul cast like?", "sorcerer")
                .press("Save to the campaign")
                .page()
                .waitForURL("**/caster*");
        assertThat(table.seenBy(User.GM)
                        .caster("Vessa")
                        .sheet()
                        .classes()
                        .get(0)
                        .like())
                .isEqualTo("sorcerer");
    }

    @Test
    void ownSpellsComeFromAFormOrASpreadsheet() {
        LiveCampaign table = TableCommands.create(tables, "Keep", "spell-points");
        PageDriver gm = gm().go("/setup").type("Name", "Ember Dart").type("Classes and levels", "Sor/Wiz 1");
        gm.type("How it grows", "1d4/level, max 5d4").submit("Add the spell", "Ember Dart");
        gm.press("Upload a CSV").page().waitForURL("**/import");
        upload(gm, "spells.csv", "Name;Levels\r\nFrost Veil;cleric 2\r\n".getBytes(StandardCharsets.UTF_8));
        assertThat(gm.press("Add them").main()).containsText("Saved 1 spell");
        gm.press("See your own spells").submit("Remove", "Ember Dart");
        assertThat(table.seenBy(User.GM).spells().values())
                .extracting(Spell::name)
                .containsExactly("Frost Veil");
    }
}
