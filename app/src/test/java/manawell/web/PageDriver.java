package manawell.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.util.regex.Pattern;

/** One person's page, driven by what it shows. */
public record PageDriver(Page page) {
    /** Keeps what a toast said, for on a slow machine it may fade before a test has looked. */
    static final String LISTENER =
            """
            new MutationObserver((changes) => changes
                .filter((change) => change.target.id === "toast" && change.target.textContent)
                .forEach((change) => (document.documentElement.dataset.told = change.target.textContent))
            ).observe(document, { childList: true, subtree: true });
            """;

    private static String literally(String text) {
        return text.replaceAll("[+?().]", "\\\\$0");
    }

    /** Opens a path inside the campaign that the page is in. */
    public PageDriver go(String path) {
        return moveTo(url().replaceFirst("(/c/[^/]+).*", "$1") + path);
    }

    /** Opens a path from the root. */
    public PageDriver visit(String path) {
        return moveTo(url().replaceFirst(isOneDocument() ? "(#).*" : "(//[^/]+).*", "$1") + path);
    }

    /** Loads a document, and waits until it shows a page. */
    public PageDriver load(String url) {
        page.navigate(url);
        return isShown();
    }

    public PageDriver reload() {
        page.reload();
        return isShown();
    }

    private PageDriver isShown() {
        if (isOneDocument()) {
            main().waitFor();
        }
        return this;
    }

    private String url() {
        return (String) isShown().page.evaluate("location.href");
    }

    /** The browser edition keeps a page's address in the fragment of its one document. */
    private boolean isOneDocument() {
        return page.url().contains("#/");
    }

    private PageDriver moveTo(String url) {
        if (!isOneDocument()) {
            return load(url);
        } else if (url.equals(url())) {
            return reload();
        }
        page.evaluate(
                "url => new Promise(shown => { document.addEventListener('opened', () => shown()); location.assign(url); })",
                url);
        return this;
    }

    public Locator dialog() {
        return page.locator("dialog[open]");
    }

    public Locator main() {
        return page.locator("body[data-ready] main");
    }

    /** The dialog if one is open, or else the page. */
    private Locator front() {
        return page.locator("dialog[open], body[data-ready]:not(:has(dialog[open])) main");
    }

    /** The button, link or fold whose name begins with this text. */
    public Locator control(String name) {
        Pattern begins = Pattern.compile("^\\s*" + literally(name));
        Locator.GetByRoleOptions named = new Locator.GetByRoleOptions().setName(begins);
        return front().getByRole(AriaRole.BUTTON, named)
                .or(front().getByRole(AriaRole.LINK, named))
                .or(front().locator("summary").filter(new Locator.FilterOptions().setHasText(begins)))
                .first();
    }

    public PageDriver press(String name) {
        control(name).click();
        return this;
    }

    /** Presses something that opens a dialog, and waits for the one with this title. */
    public PageDriver open(String name, String title) {
        return press(name).awaits(title);
    }

    public PageDriver awaits(String title) {
        assertThat(dialog().locator("h2").first()).containsText(title);
        return this;
    }

    public Locator field(String label) {
        return front().getByLabel(Pattern.compile("^\\s*" + literally(label)))
                .filter(new Locator.FilterOptions().setVisible(true))
                .first();
    }

    public PageDriver type(String label, Object text) {
        field(label).fill(text.toString());
        return this;
    }

    public PageDriver pick(String label, String value) {
        field(label).selectOption(value);
        return this;
    }

    public PageDriver tick(String label) {
        field(label).check();
        return this;
    }

    /** Presses a button, and waits for this message. */
    public PageDriver submit(String name, String told) {
        return press(name).isTold(told);
    }

    public PageDriver isTold(String text) {
        assertThat(page.locator("html")).hasAttribute("data-told", Pattern.compile(literally(text) + ".?"));
        page.evaluate("() => { delete document.documentElement.dataset.told; toast.replaceChildren(); }");
        return this;
    }

    /** Opens the preview of a spell that is on the caster's page. */
    public PageDriver preview(String spell) {
        return open(spell, spell);
    }

    /** Opens one of the actions behind a caster's card on the GM's table. */
    public PageDriver act(String caster, String action, String title) {
        return open("More for " + caster, caster).open(action, title);
    }

    public Locator card(String name) {
        return page.getByRole(
                AriaRole.ARTICLE, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    /** Waits until the caster's own gauge shows a figure. */
    public PageDriver shows(int figure) {
        assertThat(page.locator(".hero .figure b").first()).hasText(String.valueOf(figure));
        return this;
    }

    /** Waits until the gauge on a caster's or a Well's card shows a figure. */
    public PageDriver shows(String name, int figure) {
        assertThat(card(name).locator(".figure b").first()).hasText(String.valueOf(figure));
        return this;
    }

    public PageDriver isLive() {
        assertThat(page.locator("body[data-connected]")).isAttached();
        return this;
    }
}
