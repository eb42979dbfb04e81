package manawell.web.site;

import java.util.function.Function;
import manawell.http.Exchange;
import manawell.http.RouteHandler;
import manawell.http.Router;
import manawell.play.Campaigns;
import manawell.play.LiveCampaign;
import manawell.web.access.BarredException;
import manawell.web.access.Visitor;

/** Where pages are mounted. Each route says who may use it; a path with {@code {campaign}} opens that campaign. */
public record Site(Router routes, Campaigns campaigns, Edition edition) {
    /** The beginning of every path inside a campaign. */
    public static final String CAMPAIGN = "/c/{campaign}";

    /** Who may use a route. */
    public enum Who {
        GM,
        /** The GM and that campaign's players. */
        PARTY
    }

    public void get(Who who, String path, RouteHandler<PageRequest> handler) {
        routes.add("GET", path, http -> handler.serve(admit(who, http, identify(http))));
    }

    public void post(Who who, String path, RouteHandler<PageRequest> handler) {
        routes.add("POST", path, http -> handler.serve(admit(who, http, identify(http))));
    }

    /** A page that is drawn again, and sent to the browsers that have it open, whenever its campaign changes. */
    public void live(Who who, String path, Function<PageRequest, Page> page) {
        routes.add("GET", path, http -> {
            Visitor visitor = identify(http);
            PageRequest request = admit(who, http, visitor);
            switch (request.query().text("live")) {
                case "stream" ->
                    edition.keepLive(request, visitor.token(), () -> {
                        // The user's link, or the campaign, may have gone since the stream was opened.
                        admit(who, http, identify(http));
                        return request.render(page.apply(request).body());
                    });
                case "once" -> request.fragment(page.apply(request).body());
                default -> request.show(page.apply(request), true);
            }
        });
    }

    private Visitor identify(Exchange http) {
        String id = http.findParameter("campaign");
        if (id != null && campaigns.isDeleted(id)) {
            throw BarredException.deleted();
        }
        return edition.identify(http, id);
    }

    private PageRequest admit(Who who, Exchange http, Visitor visitor) {
        if (who == Who.GM && !visitor.user().gm()) {
            throw BarredException.forbidden("This is for the GM only.");
        }
        String id = http.findParameter("campaign");
        LiveCampaign table =
                id == null ? null : campaigns.byId(id).orElseThrow(() -> BarredException.missing("campaign"));
        return new PageRequest(http, visitor.user(), table, edition);
    }
}
