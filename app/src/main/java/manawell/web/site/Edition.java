package manawell.web.site;

import java.util.function.Supplier;
import manawell.http.Exchange;
import manawell.play.LiveCampaign;
import manawell.web.access.Visitor;
import org.jspecify.annotations.Nullable;

/** What differs between the pages of a server and those of the browser edition, which has none. */
public interface Edition {
    /** Finds who sent a request to a campaign, or to none, and bars a stranger. */
    Visitor identify(Exchange http, @Nullable String campaignId);

    /** Answers with a page that is drawn again whenever its campaign changes. */
    void keepLive(PageRequest request, String token, Supplier<String> draw);

    /** Draws a campaign's open pages again, after a change that its log does not hold. */
    void redraw(LiveCampaign table);

    /** Hears that the user has been given a campaign's export. */
    void exported(LiveCampaign table);

    /** How the browser keeps what this request is about; null on a server. */
    @Nullable
    BrowserStorage storage(PageRequest request);
}
