package manawell.web.system;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import java.util.Map;
import java.util.regex.Pattern;
import manawell.ruleset.Rulesets;
import manawell.spell.Game;
import manawell.web.BrowserTestBase;
import manawell.web.NeedsServer;
import manawell.web.PageDriver;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

class LinkDialogTest extends BrowserTestBase {
    private static final String SHARE = "Share as a link";

    private static String textIn(PageDriver gm) {
        return PackedText.unpack(gm.field("The link").inputValue().replaceFirst(".*&rules=", ""));
    }

    @Test
    @NeedsServer
    void setupSharesTheCampaignsRulesAfterTheAddressThatIsTyped() {
        tables.create("Keep", Game.V35, Rulesets.builtIn("spell-points"), Map.of("metamagic", "free"));
        PageDriver gm = gm().go("/setup").open(SHARE, SHARE);
        String ending = gm.field("The link").inputValue();
        Assertions.assertThat(ending).startsWith("#/system?game=3.5&name=spell-points&settings.metamagic=free&rules=");
        Assertions.assertThat(textIn(gm)).isEqualTo(Rulesets.builtInText("spell-points"));
        assertThat(gm.dialog()).containsText("some chats cut");

        gm.type("Address of a published", "example");
        assertThat(gm.dialog()).containsText("An address begins with https://");
        gm.type("Address of a published", "https://example.org/mw/index.html#/campaigns");
        assertThat(gm.field("The link")).hasValue("https://example.org/mw/index.html" + ending);
    }

    @Test
    void theEditorSharesItsPresentTextAndSettingsUnlessTheyHaveAMistake() {
        tables.create("Keep", Game.V35, Rulesets.builtIn("spell-points"), Map.of("metamagic", "free"));
        PageDriver gm = gm().go("/lab/editor").type("The ruleset's text", "extends: spell-points\npol: {}\n");
        gm.press(SHARE);
        assertThat(gm.page().locator("#lab-problem")).containsText("pol");
        assertThat(gm.page().locator("#lab")).not().hasAttribute("aria-busy", "true");
        assertThat(gm.dialog()).hasCount(0);

        String text = "# Ours.\nextends: spell-points\ncost: {base: sl}\n";
        gm.type("The ruleset's text", text).open(SHARE, SHARE);
        Assertions.assertThat(textIn(gm)).isEqualTo(text);
        assertThat(gm.field("The link")).hasValue(Pattern.compile("&settings.metamagic=free&"));
        assertThat(gm.dialog()).not().containsText("some chats cut");
    }
}
