package manawell.browser;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import manawell.api.Api;
import manawell.http.Exchange;
import manawell.http.Router;
import manawell.play.Campaigns;
import manawell.play.User;
import manawell.store.StoreFailure;
import manawell.store.journal.JournalHome;
import manawell.util.Resources;
import manawell.web.SharedPages;
import manawell.web.access.BarredException;
import manawell.web.lab.LabRunner;
import manawell.web.site.Html;
import manawell.web.site.Page;
import manawell.web.site.PageRequest;
import manawell.web.site.Problems;
import manawell.web.site.Site;
import manawell.web.system.SystemPages;
import org.jspecify.annotations.Nullable;

/**
 * The whole product for whoever holds the device. Its carrier must {@link #catchUp} before each request, and store what
 * {@link #serve} returns before it shows the answer.
 */
public final class BrowserApp {
    private static final Pattern CAMPAIGN = Pattern.compile("/(?:c|api/campaigns)/([^/]+)");

    private final LabRunner lab;
    private final JournalHome trialHome = new JournalHome();
    private final Campaigns trials = new Campaigns(trialHome, new NoBackups());
    private Stored stored;
    private @Nullable Site trialSite;
    private @Nullable StoreFailure unreadable;

    /** The campaigns that the journal holds, with their pages. */
    private record Stored(JournalHome home, Site site) {}

    public BrowserApp(LabRunner lab) {
        this.lab = lab;
        stored = empty();
    }

    private Stored empty() {
        JournalHome home = new JournalHome();
        Site site = siteOf(new Campaigns(home, new NoBackups()), false);
        SystemPages.mount(site, lab, trials);
        site.get(
                Site.Who.GM,
                "/licences",
                request -> request.show(Page.of(
                        "Licences",
                        "",
                        Html.of("browser/licences").with("text", Resources.text(BrowserApp.class, "licences.txt")))));
        return new Stored(home, site);
    }

    private Site siteOf(Campaigns campaigns, boolean trial) {
        Site site = new Site(new Router(), campaigns, new BrowserEdition(campaigns, trial));
        SharedPages.mount(site, lab);
        Api.mount(site.routes(), campaigns, (token, campaign) -> Optional.of(User.GM));
        return site;
    }

    /** Takes in the journal's next texts. If they cannot be read, every later request is told so. */
    public void catchUp(String texts) {
        try {
            if (unreadable == null) {
                stored.home().replay(texts);
            }
        } catch (StoreFailure e) {
            unreadable = e;
        }
    }

    /** Forgets the journal, after changes could not be stored, so that it can be read again from its start. */
    public void forget() {
        stored = empty();
        unreadable = null;
    }

    /** Answers a request, and gives the text that must be added to the journal; it is empty if nothing changed. */
    public String serve(Exchange http) {
        try {
            if (unreadable != null) {
                throw unreadable;
            } else if (!siteFor(http.path()).routes().serve(http)) {
                throw BarredException.missing("page");
            }
        } catch (IOException | RuntimeException e) {
            explain(http, e);
        }
        String changes = stored.home().takeUnsaved();
        // A trial's changes are thrown away, but the page must still be drawn again.
        if (!trialHome.takeUnsaved().isEmpty() || !changes.isEmpty()) {
            http.setHeader("X-Changed", changes.isEmpty() ? "tried" : "stored");
        }
        return changes;
    }

    /** Answers a request that has failed. */
    public void explain(Exchange http, Exception failure) {
        if (failure instanceof StoreFailure e && http.path().startsWith("/api/")) {
            Api.explain(http, e, true);
        } else {
            new Problems(stored.site().edition()).explain(http, failure);
        }
    }

    private Site siteFor(String path) {
        Matcher campaign = CAMPAIGN.matcher(path);
        if (!campaign.lookingAt() || trials.byId(campaign.group(1)).isEmpty()) {
            return stored.site();
        }
        if (trialSite == null) {
            trialSite = siteOf(trials, true);
            trialSite.post(Site.Who.GM, Site.CAMPAIGN + "/keep", this::keep);
        }
        return trialSite;
    }

    /** Copies a trial into the stored campaigns. */
    private void keep(PageRequest request) {
        Campaigns campaigns = stored.site().campaigns();
        ByteArrayOutputStream export = new ByteArrayOutputStream();
        request.table().export(export);
        String name = campaigns.unusedName(request.table().name());
        request.goTo("/c/"
                + campaigns
                        .importCampaign(new ByteArrayInputStream(export.toByteArray()), name)
                        .id());
    }
}
