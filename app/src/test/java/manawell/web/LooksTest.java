package manawell.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import manawell.play.LiveCampaign;
import manawell.play.TableCommands;
import manawell.web.home.Demo;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Every page, and every kind of dialog, on a narrow phone in both themes. */
class LooksTest extends BrowserTestBase {
    private static final String HOSTILE = "<script>x</script><img src=x onerror=y>\"&";
    private static final String LONG =
            "Wolfeschlegelsteinhausenbergerdorff".repeat(2).substring(0, 60);
    private static final List<String> PAGES = List.of(
            "/party",
            "/wells",
            "/log",
            "/setup",
            "/setup/rules",
            "/import",
            "/caster?name=Ysolde",
            "/caster?name=Pip",
            "/caster/sheet?name=Maelis",
            "/caster?name=" + LONG);

    private final List<String> flaws = new ArrayList<>();

    private void inspect(PageDriver driver) {
        Page page = driver.page();
        String where = page.url() + " " + page.locator("#dialog-title").allInnerTexts();
        assertThat(page.locator("[data-load]:not(details *):empty")).hasCount(0);
        String overflows = "() => [document.documentElement, dialog].some(box => box.scrollWidth > box.clientWidth)";
        if (page.evaluate(overflows).equals(true)) {
            flaws.add(where + " scrolls sideways");
        }
        new AxeBuilder(page)
                .setLegacyMode(true).analyze().getViolations().stream()
                        .filter(rule -> Set.of("serious", "critical").contains(rule.getImpact()))
                        .forEach(rule -> flaws.add(where + " " + rule.getId() + ": "
                                + rule.getNodes().get(0).getHtml()));
    }

    private void inspectAndClose(PageDriver page) {
        inspect(page);
        page.press("Close");
    }

    @ParameterizedTest
    @EnumSource(names = {"LIGHT", "DARK"})
    void nothingScrollsSidewaysOrBreaksAnAccessibilityRule(ColorScheme theme) {
        PageDriver gm = seat(edition.gmLink(), 360, 740);
        gm.page().emulateMedia(new Page.EmulateMediaOptions().setColorScheme(theme));
        inspect(gm);
        gm.press("Start a campaign").page().waitForURL("**/new");
        inspect(gm);

        LiveCampaign table = Demo.create(tables, LONG);
        TableCommands.add(table, LONG, "wizard:1", "");
        gm.visit("/");
        PAGES.forEach(path -> inspect(gm.go(path)));
        if (server != null) {
            server.links().issue(table, LONG, false, List.of(LONG));
            inspect(gm.go("/share"));
        }

        gm.go("/caster?name=Maelis").preview("Cone of Cold").press("Special cases");
        inspectAndClose(gm);
        inspectAndClose(gm.open("Any time", "Let time pass"));
        inspectAndClose(gm.open("More", "Maelis"));
        inspectAndClose(gm.open("Prepare", "Prepare spells").press("Level 7"));
        gm.open("More", "Maelis")
                .open("Edit", "Edit the sheet")
                .press("Another")
                .press("Feats")
                .press("Bonuses")
                .press("For the GM");
        inspectAndClose(gm);
        assertThat(flaws).isEmpty();
    }

    @Test
    void namesAndNotesStayText() {
        LiveCampaign table = TableCommands.create(tables, HOSTILE, "psionic-mana");
        String inJson = HOSTILE.replace("\"", "\\\"");
        TableCommands.add(table, inJson, "wizard:9", "'notes':'" + inJson + "'");
        TableCommands.gm(table, "{'command':'well-add','well':'%s','owner':'%s'}".formatted(inJson, inJson));

        PageDriver player = player(table, HOSTILE);
        assertThat(player.page().locator("h1")).hasText(HOSTILE);
        player.open("Any 1st-level spell", "A 1st-level spell").submit("Cast for", HOSTILE + " casts");
        PageDriver gm = gm();
        for (String path : List.of("/party", "/wells", "/log", "/caster", "/../../campaigns")) {
            showsAsText(gm.go(path));
        }
        if (server != null) {
            showsAsText(gm.visit("/").go("/share"));
        }
    }

    private static void showsAsText(PageDriver page) {
        assertThat(page.main()).containsText(HOSTILE);
        assertThat(page.page().locator("body > * script, body [onerror]")).hasCount(0);
    }

    @Test
    void theSheetPrintsOnOnePageWithTheSummariesOnItsBack() {
        Demo.create(tables, "Demo");
        PageDriver gm = gm();
        for (String caster : List.of("Ysolde", "Maelis", "Oren", "Pip")) {
            String pdf = new String(gm.go("/caster/sheet?name=" + caster).page().pdf(), StandardCharsets.ISO_8859_1);
            assertThat(Pattern.compile("/Type /Page\\b").matcher(pdf).results())
                    .as(caster)
                    .hasSize(2);
        }
        assertThat(gm.go("/caster/sheet?name=Ysolde").main())
                .containsText(Pattern.compile("Fireball 5d6 damage; DC .*; up to 10d6 for"));
        assertThat(gm.go("/caster/sheet?name=Maelis").main()).containsText("DC 25, +1 a point over");
    }
}
