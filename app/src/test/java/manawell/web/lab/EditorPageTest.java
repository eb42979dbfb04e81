package manawell.web.lab;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Keyboard;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.assertions.LocatorAssertions;
import java.util.Map;
import java.util.regex.Pattern;
import manawell.ruleset.Cookbook;
import manawell.ruleset.Rulesets;
import manawell.spell.Game;
import manawell.web.BrowserTestBase;
import manawell.web.PageDriver;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class EditorPageTest extends BrowserTestBase {
    @BeforeEach
    void start() {
        tables.create("Keep", Game.V35, Rulesets.builtIn("mana-points"), Map.of());
    }

    private static Locator option(PageDriver gm, String label) {
        return gm.page().locator("#suggestions [role=option]:has(b:text-is('" + label + "'))");
    }

    private static void typeUntilChosen(PageDriver gm, String letters, String label) {
        gm.page().keyboard().type(letters);
        assertThat(option(gm, label)).hasAttribute("aria-selected", "true");
    }

    @Test
    void aRuleIsTypedByKeyboardWithEachWordExplained() {
        PageDriver gm = gm().go("/lab/editor").type("The ruleset's text", "extends: strain\n");
        Locator text = gm.field("The ruleset's text");
        Keyboard keys = gm.page().keyboard();

        typeUntilChosen(gm, "cos", "cost");
        keys.press("Enter");
        assertThat(option(gm, "base")).isVisible();
        keys.press("ArrowDown");
        keys.press("Enter");
        typeUntilChosen(gm, "ceil", "ceil(x)");
        keys.press("Tab");
        assertThat(text).hasValue("extends: strain\ncost:\n  base: ceil()");
        keys.press("Control+z");
        assertThat(text).not().hasValue(Pattern.compile("ceil\\(\\)"));

        text.fill("extends: strain\ncost:\n  base: ");
        keys.type("sl");
        assertThat(option(gm, "slots")).isVisible();
        assertThat(gm.page().locator("#explained")).containsText("sl The spell's level");
        keys.press("Enter");
        assertThat(text).hasValue("extends: strain\ncost:\n  base: sl\n  ");

        keys.press("Control+Space");
        assertThat(option(gm, "atWill")).isVisible();
        keys.press("Escape");
        assertThat(gm.page().locator("#suggestions")).isHidden();
        keys.press("ArrowUp");
        assertThat(gm.page().locator("#explained")).containsText("base The price of a spell");
        keys.press("Tab");
        assertThat(gm.control("Suggest")).isFocused();
    }

    @Test
    void aPhoneNeedsOnlyTapsAndShowsHerOwnNamesAsText() {
        PageDriver gm = touchScreen(edition.gmLink()).go("/lab/editor");
        gm.type("The ruleset's text", "values: {own: <i>x</i>}\npool:\n  max: ");
        gm.control("Suggest").tap();

        assertThat(option(gm, "own")).containsText("<i>x</i>");
        assertThat(gm.page().locator("#suggestions"))
                .isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(1));
        option(gm, "level").tap();
        assertThat(gm.field("The ruleset's text")).hasValue(Pattern.compile("max: level$"));
        assertThat(gm.field("The ruleset's text")).isFocused();
        assertThat(gm.page().locator("#suggestions")).isHidden();
    }

    @Test
    void aTunedRuleGoesIntoTheEditorAndCanBeTunedAgain() {
        PageDriver gm = gm().go("/lab/editor?from=mana-points").pick("Class", "wizard");
        Locator tuned = gm.page().locator("#tuned");
        LocatorAssertions.ContainsTextOptions patiently =
                new LocatorAssertions.ContainsTextOptions().setTimeout(60_000);

        gm.page().locator("#tune").click();
        assertThat(tuned).containsText("Spell levels in a day: within 10% of slots", patiently);
        assertThat(gm.control("Use in this campaign")).isDisabled();
        gm.press("Put it in the editor");
        assertThat(gm.field("The ruleset's text")).hasValue(Pattern.compile("extends: mana-points"));
        assertThat(gm.page().locator("#warnings")).containsText("Design warnings", patiently);

        gm.type(
                "The ruleset's text",
                "author: Jo Bloggs\n" + gm.field("The ruleset's text").inputValue());
        gm.pick("Class", "sorcerer").page().locator("#tune").click();
        assertThat(tuned).containsText("merged with your text", patiently);
        gm.press("Put it in the editor");
        assertThat(gm.field("The ruleset's text")).hasValue(Pattern.compile("tunedWizard[^$]*tuned2Sorcerer"));
        assertThat(gm.field("The ruleset's text")).hasValue(Pattern.compile("author: .?Jo Bloggs"));
        assertThat(gm.page().locator("#warnings")).containsText("Design warnings", patiently);
        assertThat(gm.control("Use in this campaign")).isEnabled();
    }

    @Test
    void aCookbookRulesetIsAStartingPoint() {
        String name = Cookbook.NAMES.get(0);
        PageDriver gm = gm().go("/lab/editor").pick("Start from", name);

        assertThat(gm.field("The ruleset's text")).hasValue(Cookbook.text(name));
        gm.open("Use in this campaign", "Under")
                .press("Change the rules")
                .page()
                .waitForURL("**/setup");
        assertThat(gm.go("/lab/editor").field("Start from")).hasValue(name);
    }
}
