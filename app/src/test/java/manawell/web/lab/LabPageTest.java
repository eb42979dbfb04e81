package manawell.web.lab;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import manawell.campaign.Setup;
import manawell.command.RulesetSource;
import manawell.command.SetupCommand;
import manawell.command.SheetChange;
import manawell.command.SheetCommand;
import manawell.engine.RulesetValidator;
import manawell.play.LiveCampaign;
import manawell.play.Request;
import manawell.play.TableCommands;
import manawell.play.User;
import manawell.ruleset.Rulesets;
import manawell.spell.Ability;
import manawell.spell.Game;
import manawell.web.BrowserTestBase;
import manawell.web.NeedsServer;
import manawell.web.PageDriver;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LabPageTest extends BrowserTestBase {
    private LiveCampaign table;

    @BeforeEach
    void start() {
        table = tables.create("Keep", Game.V35, Rulesets.builtIn("mana-points"), Map.of());
        TableCommands.add(table, "Mira", "wizard:5", "");
    }

    private static Locator line(PageDriver page, String chart, int pen) {
        return page.page().locator("#chart-" + chart + " .plot .pen-" + pen + " .stroke");
    }

    private static String saved(PageDriver page, String control) throws IOException {
        Download download = page.page().waitForDownload(() -> page.press(control));
        return Files.readString(download.path());
    }

    @Test
    void theChartsFollowTheControls() throws IOException {
        PageDriver gm = gm().go("/lab").pick("Plan", "top");
        assertThat(gm.main()).containsText("casting only top-level spells");
        String before = line(gm, "day", 4).getAttribute("d");

        gm.type("Fights", 2);
        assertThat(gm.main()).containsText("2 fights of 5 rounds");
        assertThat(line(gm, "day", 4)).not().hasAttribute("d", before);

        gm.field("psionic-mana").uncheck();
        assertThat(line(gm, "day", 4)).hasCount(0);
        assertThat(saved(gm, "CSV")).contains("strain,20,2,").doesNotContain("psionic-mana");
        assertThat(saved(gm, "Report")).contains("2 fights of 5 rounds", "<svg");

        gm.reload();
        assertThat(gm.page().locator("#ranking")).containsText("2 fights of 5 rounds");
        assertThat(gm.field("psionic-mana")).not().isChecked();
        gm.pick("Caster", "Mira (wizard 5)").pick("Baseline", "strain");
        assertThat(gm.page().locator("#ranking")).containsText("Nearest to strain first");
        assertThat(gm.page().locator("#ranking")).containsText("Mira (wizard 5)");
    }

    @Test
    void onAPhoneTheAnswerIsOnTheFirstScreenAndItsTableFits() {
        PageDriver gm = seat(edition.gmLink(), 390, 844).go("/lab?caster=Mira (wizard)");
        assertThat(gm.page().locator("#ranking")).containsText("Mira (wizard 5)");
        assertThat(gm.page().locator("#ranking li").first()).isInViewport();
        assertThat(gm.page().locator("#summary .scroll").first().evaluate("box => box.scrollWidth - box.clientWidth"))
                .isEqualTo(0);
        gm.page().getByText("Rulesets, settings and files").click();
        gm.pick("Baseline", "strain");
        assertThat(gm.page().locator("#ranking")).containsText("Nearest to strain first");
    }

    @Test
    void aClassOfHerOwnIsTunedAsTheOneThatItCastsLike() {
        SheetChange sheet =
                SheetChange.of(List.of("runesmith:6"), Map.of(Ability.INT, 16)).withLike("wizard");
        table.run(Request.of(User.GM, new SheetCommand.Add("Ode", sheet)));
        PageDriver gm = gm().go("/lab/editor").pick("Caster", "Ode (runesmith 6)");
        assertThat(gm.page().locator("#ranking")).containsText("Ode (runesmith 6)");
        assertThat(gm.press("Tune").main()).containsText("The wizard, before → after");
    }

    @Test
    @NeedsServer
    void aPlayerGetsNoAnswerOfTheLab() {
        PageDriver player = player(table, "Mira");
        for (String path : List.of("/lab", "/lab/odds", "/lab/editor", "/lab/report.csv", "/lab/report.html")) {
            assertThat(player.go(path).page().locator("body")).containsText("for the GM only");
        }
    }

    @Test
    void theOddsTellThePlayAndANamedSpellsDamage() {
        PageDriver gm = gm().go("/lab/odds").pick("Ruleset", "spell-points");
        assertThat(gm.page().locator("#play")).containsText("Fight 1: ");
        gm.type("Spell", "firebal ll of nothing");
        assertThat(gm.page().locator("#lab-problem")).containsText("firebal ll of nothing");
        gm.type("Spell", "fireball").pick("Power", "max");
        assertThat(gm.page().locator(".headline")).containsText("280.0");
        assertThat(gm.page().locator("#lab-problem")).isEmpty();
    }

    @Test
    void longWorkShowsProgressAndCanBeCancelled() {
        PageDriver gm = gm().go("/lab").type("Fights", 12).type("Rounds", 12).press("Cancel");
        assertThat(gm.main()).containsText("Cancelled");
        gm.go("/lab/odds");
        assertThat(gm.main()).containsText("At level 10");
    }

    @Test
    void aHouseRuleIsMendedInPlaceThenSavedAndUsed() throws IOException {
        PageDriver gm = gm().go("/lab/editor");
        String text = gm.field("The ruleset's text").inputValue();
        gm.type("The ruleset's text", text.replace("sl + 1", "sl + nonsense"));
        assertThat(gm.page().locator(".faulty")).containsText("base: sl + nonsense");
        assertThat(gm.page().locator(".faulty .fault")).containsText("cost.base");

        String mended = text.replace("sl + 1", "sl");
        gm.type("The ruleset's text", mended);
        assertThat(gm.page().locator("#warnings")).containsText("Healing without end from your changes");
        assertThat(gm.page().locator(".faulty")).hasCount(0);
        assertThat(line(gm, "day", 2))
                .not()
                .hasAttribute("d", line(gm, "day", 1).getAttribute("d"));

        gm.reload();
        assertThat(saved(gm, "Save as a file")).isEqualTo(mended);
        gm.open("Use in this campaign", "Under")
                .press("Change the rules")
                .page()
                .waitForURL("**/setup");
        assertThat(table.seenBy(User.GM).rulebook().setup().rules()).isEqualTo("house-rules");
    }

    private void playUnder(String text, Map<String, String> settings) {
        RulesetSource rules = RulesetValidator.resolve("gentle.yaml", text, Rulesets.Parents.NONE);
        table.run(Request.of(User.GM, new SetupCommand.ChangeRules(rules, settings)));
    }

    @Test
    void theRuleThatTheCurvesShowIsTheOneThatIsPlayed() {
        String text = "\n# Our own\nextends: strain\nrecovery:\n  hourly: {gain: 3}\n";
        playUnder(text, Map.of("recharge", "quarter", "sorcerer-dc", "2"));
        PageDriver gm = seat(edition.gmLink(), 390, 800).go("/lab/editor");
        assertThat(gm.field("The ruleset's text")).hasValue(text);
        assertThat(gm.page().locator("#found .overruled"))
                .hasText("The setting recharge=quarter overrides gentle.yaml:5 (recovery.hourly.gain).");

        gm.page()
                .locator("summary", new Page.LocatorOptions().setHasText("Settings"))
                .click();
        gm.page().locator("fieldset:enabled [name='settings.recharge']").selectOption("");
        gm.page().locator("fieldset:enabled [name='settings.sorcerer-dc']").fill("");
        gm.page().locator("fieldset:enabled [name='settings.fizzle']").selectOption("on");
        assertThat(gm.page().locator("#found .overruled")).hasCount(0);
        PageDriver preview = gm.open("Use in this campaign", "Under");
        assertThat(gm.page().locator("dialog[open]")).containsText("Settings: fizzle=on.");
        preview.press("Change the rules").page().waitForURL("**/setup");

        Setup setup = table.seenBy(User.GM).rulebook().setup();
        assertThat(setup.rules()).isEqualTo("gentle");
        assertThat(setup.settings()).isEqualTo(Map.of("fizzle", "on"));
        assertThat(gm.go("/lab/editor").field("The ruleset's text")).hasValue(text);
    }

    @Test
    void afterAMistakeNoOldFigureShowsAndNothingCanBeUsedOrExported() {
        PageDriver gm = gm().go("/lab/editor");
        Locator use = gm.page().locator("button[form=use]");
        assertThat(use).isEnabled();
        gm.type("The ruleset's text", "extends: spell-points\nscaling: {cost: 1/0}");
        assertThat(gm.page().locator("#lab-problem")).containsText("Line 2: scaling.cost");
        assertThat(use).isDisabled();
        assertThat(gm.page().locator("#chart-day")).isHidden();

        gm.go("/lab").pick("Plan", "top");
        assertThat(gm.page().locator("[data-export][href]")).hasCount(2);
        gm.page()
                .locator("summary", new Page.LocatorOptions().setHasText("Between fights"))
                .click();
        gm.type("Time", "soon");
        assertThat(gm.page().locator("#lab-problem")).containsText("soon");
        assertThat(gm.page().locator("[data-export][href]")).hasCount(0);
        gm.type("Time", "2h");
        assertThat(gm.page().locator("#chart-day")).isVisible();
        assertThat(gm.page().locator("[data-export][href]")).hasCount(2);
    }

    @Test
    void afterBackTheAnswerIsToTheControlsAsTheyStand() {
        PageDriver gm = gm().go("/lab/odds").pick("Ruleset", "strain").type("Fights", 2);
        assertThat(gm.main()).containsText("2 fights of 5 rounds");
        gm.go("/lab/editor").page().goBack();
        assertThat(gm.page().locator("#summary")).containsText("strain: a day");
        assertThat(gm.page().locator("#summary")).containsText("2 fights of 5 rounds");
        assertThat(gm.page().locator(".dials b").first()).hasText("2");

        gm.go("/lab/editor").pick("Start from", "strain").page().waitForURL("**from=strain");
        gm.page().goBack();
        assertThat(gm.field("Start from")).hasValue("mana-points");
    }

    @Test
    void aNamedSpellIsTheGroupsOwnWhereItHasOne() {
        table.run(Request.of(
                User.GM,
                new SetupCommand.DefineSpells(
                        List.of(TableCommands.spell("Zap", 1), TableCommands.spell("Fireball", 4)))));
        PageDriver gm = gm().go("/lab/odds").pick("Ruleset", "spell-points").type("Spell", "zap");
        assertThat(gm.page().locator("#summary")).containsText("casting the group's own zap");
        assertThat(gm.page().locator(".headline")).containsText("spells work20.0");
        // 88 points at 7 for a 4th-level spell, where the catalogue's costs 5.
        gm.type("Spell", "fireball");
        assertThat(gm.page().locator(".headline")).containsText("spells work12.0");
    }

    @Test
    void theEditorReadsNoFile() throws IOException {
        Path secret = Files.writeString(home.resolve("secret.yaml"), "extends: strain");
        PageDriver gm = gm().go("/lab/editor").type("The ruleset's text", "extends: " + secret);
        assertThat(gm.page().locator(".faulty .fault")).containsText("unknown ruleset");
    }

    @ParameterizedTest
    @EnumSource(names = {"LIGHT", "DARK"})
    void nothingScrollsSidewaysOrBreaksAnAccessibilityRule(ColorScheme theme) {
        PageDriver gm = seat(edition.gmLink(), 360, 740);
        Page page = gm.page();
        page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(theme));
        for (String path : List.of("/lab", "/lab/odds", "/lab/editor?from=strain")) {
            gm.go(path).pick("Plan", "top");
            assertThat(gm.main()).containsText("casting only top-level spells");
            page.evaluate(
                    "() => document.querySelectorAll('.controls details, #warnings details, #chart-day details').forEach(fold => fold.open = true)");
            assertThat(page.evaluate("() => document.documentElement.scrollWidth"))
                    .as(path)
                    .isEqualTo(360);
            assertThat(new AxeBuilder(page)
                            .setLegacyMode(true).analyze().getViolations().stream()
                                    .filter(rule ->
                                            Set.of("serious", "critical").contains(rule.getImpact()))
                                    .map(rule -> rule.getId() + ": "
                                            + rule.getNodes().get(0).getHtml()))
                    .as(path)
                    .isEmpty();
        }
    }
}
