package manawell.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.Media;
import manawell.web.PageDriver;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What a browser does for separate pages, and this edition must do within one document. */
class OneDocumentTest extends SiteTestBase {
    private static final String SCROLLED = "scrollY === 300";

    @BeforeEach
    void gather() {
        keep(tables);
    }

    private static void isAt(PageDriver gm, String tab) {
        assertThat(gm.page().locator("body[data-ready] .tabs [aria-current]")).hasText(tab);
    }

    @Test
    void backForwardAndReloadKeepThePlace() {
        PageDriver gm = gm();
        Page page = gm.page();
        page.keyboard().press("4");
        isAt(gm, "Setup");
        page.evaluate("scrollTo({ top: 300, behavior: 'instant' })");
        page.keyboard().press("2");
        isAt(gm, "Log");
        assertThat(page.evaluate(SCROLLED)).isEqualTo(false);

        page.goBack();
        isAt(gm, "Setup");
        assertThat(page.evaluate(SCROLLED)).isEqualTo(true);
        gm.open("Delete", "Delete this campaign").page().goBack();
        isAt(gm, "Table");
        assertThat(gm.dialog()).hasCount(0);
        page.goForward();
        isAt(gm, "Setup");
        isAt(gm.reload(), "Setup");

        page.locator(".skip").press("Enter");
        assertThat(gm.main()).isFocused();
        isAt(gm, "Setup");
        assertThat(gm.visit("/no/such/place").control("All campaigns")).isVisible();
    }

    @Test
    void theThemeIsKeptAndPaperGetsOnlyTheSheet() {
        PageDriver gm = gm();
        gm.page().locator("[data-switch-theme]").click();
        Locator root = gm.go("/caster/sheet?name=Mira").reload().page().locator("html");
        assertThat(root).hasCSS("color-scheme", "dark");

        gm.page().emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.PRINT));
        assertThat(root).hasCSS("color-scheme", "light");
        assertThat(gm.page().locator(".top")).isHidden();
        assertThat(gm.main().locator(".paper").first()).isVisible();
    }

    @Test
    void aCastIsAnsweredWhileTheLabWorksAndAQuestionCanBeCancelled() {
        PageDriver gm = gm().go("/lab?fights=12&rounds=12");
        Locator progress = gm.page().locator("#working progress");
        gm.page().waitForFunction("document.querySelector('#working:not([hidden]) progress')?.value > 0");
        Object wasWorking = progress.evaluate(
                """
                (progress, id) => manawell
                  .request("POST", `/api/campaigns/${id}/commands`, { command: "cast", caster: "Mira", level: 1 })
                  .then(() => progress.value < 100 && progress.checkVisibility())""",
                tables.current().id());
        assertThat(wasWorking).isEqualTo(true);

        assertThat(gm.press("Cancel").main()).containsText("Cancelled");
        gm.page().waitForCondition(() -> gm.page().workers().size() == 1);
        assertThat(gm.type("Rounds", 1).type("Fights", 1).page().locator("#ranking"))
                .containsText("1 fight of 1 round");
        gm.go("/party").shows("Mira", FULL - 1);
    }
}
