package manawell.web;

import java.io.IOException;
import manawell.api.Api;
import manawell.http.Exchange;
import manawell.http.Router;
import manawell.play.Campaigns;
import manawell.web.access.CookieLogin;
import manawell.web.access.Links;
import manawell.web.access.OriginCheck;
import manawell.web.access.ServerAddresses;
import manawell.web.home.BackupPages;
import manawell.web.lab.LabQueue;
import manawell.web.share.SharePages;
import manawell.web.site.Edition;
import manawell.web.site.LivePages;
import manawell.web.site.Problems;
import manawell.web.site.ServerEdition;
import manawell.web.site.Site;

/** A server's pages and API over one set of campaigns, whatever carries their requests. */
public final class WebApp implements AutoCloseable {
    private final Router routes = new Router();
    private final LivePages livePages = new LivePages();
    private final CookieLogin login;
    private final Edition edition;

    public WebApp(Campaigns campaigns, ServerAddresses addresses) {
        login = new CookieLogin(new Links(campaigns), addresses);
        login.mount(routes);
        edition = new ServerEdition(login, livePages);
        Site site = new Site(routes, campaigns, edition);
        SharedPages.mount(site, new LabQueue());
        new BackupPages(campaigns).mount(site);
        new SharePages(login, livePages).mount(site);
        Api.mount(routes, campaigns, login.links()::admit);
        routes.add("OPTIONS", "/api/*", http -> http.setStatus(204));
    }

    /**
     * Checks where a request comes from, and answers it. Whatever this throws should be passed to {@link #explain}.
     *
     * @return false if no route fits, which leaves the request to the static files
     */
    public boolean serve(Exchange http) throws IOException {
        new OriginCheck(login.addresses()).check(http);
        return routes.serve(http);
    }

    /** Answers a request that has failed. */
    public void explain(Exchange http, Exception failure) {
        new Problems(edition).explain(http, failure);
    }

    public Links links() {
        return login.links();
    }

    /** Ends the streams of the open pages. */
    @Override
    public void close() {
        livePages.close();
    }
}
