package manawell.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import manawell.util.Resources;
import manawell.web.Chromium;
import manawell.web.PageDriver;
import org.junit.jupiter.api.Test;

/** A link that holds a system, as its reader meets it. */
class SharedLinkTest extends SiteTestBase {
    static final String EMBERS = Resources.text(SharedLinkTest.class, "/manawell/web/system/embers.link")
            .strip();

    private static final String HOSTILE = "<img src=x onerror=y><script>z</script>";

    private PageDriver reader(String link) {
        return tab(watched(Chromium.shared().newContext()), link);
    }

    @Test
    void itShowsTheSystemAndStoresNothingUntilHerCasterIsKept() {
        PageDriver reader = seat(site.host.address() + EMBERS, 390, 844);
        assertThat(reader.main().locator("h1")).hasText("Embers");
        assertThat(reader.main().locator("#tables")).containsText(Pattern.compile("6\\s*9\\s*12\\s*15\\s*18"));
        assertThat(reader.main().locator("#found")).containsText("Against slots");
        reader.type("Fights", 2);
        assertThat(reader.main().locator("#found")).containsText("2 fights");
        assertThat(reader.reload().main().locator("#settings .chosen")).hasText("on");

        reader.pick("Class", "wizard").pick("Level", "5").press("Try this caster");
        assertThat(notice(reader)).containsText("nothing is saved");
        Locator figure = reader.main().locator(".hero .figure b").first();
        int full = Integer.parseInt(figure.innerText());
        reader.open("Any 2nd-level spell", "A 2nd-level spell")
                .submit("Cast for 4", "casts")
                .shows(full - 4);
        assertThat(reader.page().evaluate("localStorage.length")).isEqualTo(0);
        assertThat(site.otherTab.readOn()).isEmpty();

        notice(reader).getByText("Keep this character").click();
        assertThat(notice(reader)).hasCount(0);
        reader.reload().shows(full - 4);
        assertThat(tables.list()).hasSize(1);
    }

    @Test
    void aLinkThatIsMadeHereOpensElsewhereWithItsTextAsText() throws IOException {
        keep(tables);
        String rules = "extends: mana-points\ntitle: '%1$s'\nauthor: '%1$s'\nsummary: '%1$s é'\n".formatted(HOSTILE);
        PageDriver author = gm().go("/lab/editor").type("The ruleset's text", rules);
        String link = author.open("Share as a link", "Share as a link")
                .field("The link")
                .inputValue();
        assertThat(link).startsWith(site.host.address() + "#/system?");

        PageDriver reader = reader(link);
        Locator injected = reader.page().locator("body > * script, [onerror]");
        assertThat(reader.main().locator("h1")).hasText(HOSTILE);
        assertThat(reader.main().locator("#found")).containsText("Against slots");
        assertThat(injected).hasCount(0);
        assertThat(new String(saved(reader, "Download"), StandardCharsets.UTF_8))
                .isEqualTo(rules);
        reader.open("Start a campaign with it", "Start a campaign").press("Start the campaign");
        assertThat(reader.control("Add a caster")).isVisible();
        assertThat(reader.go("/setup").main()).containsText(HOSTILE);
        assertThat(injected).hasCount(0);

        assertThat(reader.visit(link.substring(link.indexOf('#') + 1, link.length() - 20))
                        .main())
                .containsText("This link cannot be opened");
    }
}
