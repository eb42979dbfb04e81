package manawell.web.site;

import java.io.IOException;
import java.io.OutputStream;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import manawell.campaign.Campaign;
import manawell.http.Exchange;
import manawell.play.LiveCampaign;
import manawell.play.User;
import manawell.state.Caster;
import manawell.util.UserInput;
import manawell.web.access.BarredException;
import org.jspecify.annotations.Nullable;

/** One request by someone who has been let in. Every template can take it as its parameter {@code v}. */
public final class PageRequest {
    private final Exchange http;
    private final User user;
    private final @Nullable LiveCampaign table;
    private final Fields query;
    private final Edition edition;
    private final Map<String, Map.Entry<List<?>, String>> drawn = new HashMap<>();

    PageRequest(Exchange http, User user, @Nullable LiveCampaign table, Edition edition) {
        this.edition = edition;
        this.http = http;
        this.user = user;
        this.table = table;
        this.query = new Fields(http.query());
    }

    public Exchange http() {
        return http;
    }

    public User user() {
        return user;
    }

    public boolean gm() {
        return user.gm();
    }

    /** Whether this is the GM of a party, and not a player who keeps a campaign for one character. */
    public boolean runsTable() {
        return gm() && !SoloCampaign.is(table());
    }

    /** Whether the user may act for a caster. */
    public boolean plays(String caster) {
        return user.owns(caster);
    }

    /** A caster whom the user may act for. To a player, an NPC looks like a name that does not exist. */
    public Caster ownCaster(String name) {
        Caster caster =
                UserInput.lookUp(campaign().casters(), name).orElseThrow(() -> BarredException.missing("caster"));
        if (!plays(caster.name())) {
            throw BarredException.forbidden("You may act only for your own casters.");
        }
        return caster;
    }

    /** How the browser keeps the campaigns; null on a server. */
    public @Nullable BrowserStorage storage() {
        return edition.storage(this);
    }

    /** Whether other people can join, and dated backups are kept. */
    public boolean hasServer() {
        return storage() == null;
    }

    public boolean inCampaign() {
        return table != null;
    }

    public LiveCampaign table() {
        return Objects.requireNonNull(table, "this route has no {campaign}");
    }

    /** The campaign now, as the user may see it. */
    public Campaign campaign() {
        return table().seenBy(user);
    }

    public Fields query() {
        return query;
    }

    public Fields form() {
        return new Fields(http.form());
    }

    /** The address of a path in this campaign, with a query of names and values, of which null or empty ones are left out. */
    public String url(String path, @Nullable Object... pairs) {
        StringBuilder url = new StringBuilder(table == null ? "" : "/c/" + table.id()).append(path);
        char joint = '?';
        for (int i = 0; i < pairs.length; i += 2) {
            String value = Objects.toString(pairs[i + 1], "");
            if (!value.isEmpty()) {
                url.append(joint).append(pairs[i]).append('=').append(URLEncoder.encode(value, StandardCharsets.UTF_8));
                joint = '&';
            }
        }
        return url.toString();
    }

    public String render(Html html) {
        return html.with("v", this).render();
    }

    /** A part of a live page, which is drawn again only when something that it is drawn {@code from} has changed. */
    public String part(String name, List<?> from, Supplier<Html> html) {
        Map.Entry<List<?>, String> last = drawn.get(name);
        if (last == null || !last.getKey().equals(from)) {
            last = Map.entry(from, render(html.get()));
            drawn.put(name, last);
        }
        return last.getValue();
    }

    /** Draws the campaign's open pages again, after a change that its log does not hold. */
    public void redraw() {
        edition.redraw(table());
    }

    public void show(Page page) {
        show(page, false);
    }

    void show(Page page, boolean live) {
        fragment(Html.of("site/page").with("page", page).with("live", live).with("tabs", Tab.of(this)));
    }

    /** Answers a {@code data-dialog} link, a {@code data-preview} or a {@code data-load}. */
    public void fragment(Html html) {
        http.send(Exchange.HTML, render(html));
    }

    /** Begins an answer that is a file to save. Its name must be fit for a URL. */
    public OutputStream download(String name, String type) {
        http.setHeader("Content-Disposition", "attachment; filename=" + name);
        return http.output(type + "; charset=utf-8");
    }

    public void download(String name, String type, String text) throws IOException {
        download(name, type).write(text.getBytes(StandardCharsets.UTF_8));
    }

    /** Answers with the campaign's export, as a file to save. */
    public void downloadExport() {
        table().export(download(table().id() + ".manawell.json", "application/json"));
        edition.exported(table());
    }

    /** Answers a form by filling the element that its {@code data-into} names. */
    public void here(Html html) {
        answer("here", html);
    }

    /** Answers a form with a further question. */
    public void dialog(Html html) {
        answer("dialog", html);
    }

    /** Answers a form that has done its work. */
    public void toast(Html html) {
        answer("toast", html);
    }

    public void toast(String message) {
        toast(Html.of("site/toast").with("message", message));
    }

    /** Answers a form by leading to another page. */
    public void goTo(String url) {
        http.setHeader("X-Show", "page");
        http.send("text/plain", url);
    }

    private void answer(String where, Html html) {
        http.setHeader("X-Show", where);
        fragment(html);
    }
}
