package manawell.web.site;

import java.util.function.Supplier;
import manawell.http.Exchange;
import manawell.play.LiveCampaign;
import manawell.web.access.CookieLogin;
import manawell.web.access.Visitor;
import org.jspecify.annotations.Nullable;

/** The pages as a server shows them: visitors come in by links, and open pages are sent their changes. */
public record ServerEdition(CookieLogin login, LivePages livePages) implements Edition {
    @Override
    public Visitor identify(Exchange http, @Nullable String campaignId) {
        return login.identify(http, campaignId);
    }

    @Override
    public void keepLive(PageRequest request, String token, Supplier<String> draw) {
        livePages.open(request, token, draw);
    }

    @Override
    public void redraw(LiveCampaign table) {
        livePages.redraw(table);
    }

    /** A server makes its own backups, so it need not know how old the last export is. */
    @Override
    public void exported(LiveCampaign table) {}

    @Override
    public @Nullable BrowserStorage storage(PageRequest request) {
        return null;
    }
}
