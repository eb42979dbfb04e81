package manawell.browser;

import java.time.Instant;
import java.util.function.Supplier;
import manawell.http.Exchange;
import manawell.play.Campaigns;
import manawell.play.LiveCampaign;
import manawell.play.User;
import manawell.web.access.BarredException;
import manawell.web.access.Visitor;
import manawell.web.site.BrowserStorage;
import manawell.web.site.Edition;
import manawell.web.site.PageRequest;
import manawell.web.site.Problems;
import org.jspecify.annotations.Nullable;

/**
 * The pages as a browser shows them by itself: whoever holds the device is the GM, and the page asks again when another
 * tab has stored something.
 *
 * @param trial whether these campaigns are only being tried, and are stored nowhere
 */
record BrowserEdition(Campaigns campaigns, boolean trial) implements Edition {
    /** The group that holds each campaign's last export as its time and its last entry. */
    private static final String EXPORTS = "exports";

    /** A backup is offered for play that has gone without one for this long, which is less than Safari's week. */
    private static final long DUE_AFTER_MILLIS = 3 * 24 * 60 * 60 * 1000L;

    /** It is offered at once after this many entries, which are a long evening's play and more than the demo has. */
    private static final long DUE_AFTER_ENTRIES = 100;

    @Override
    public Visitor identify(Exchange http, @Nullable String campaignId) {
        return new Visitor(User.GM, "");
    }

    @Override
    public void keepLive(PageRequest request, String token, Supplier<String> draw) {
        throw BarredException.missing("page");
    }

    @Override
    public void redraw(LiveCampaign table) {}

    @Override
    public void exported(LiveCampaign table) {
        campaigns.keyValues().put(EXPORTS, table.id(), System.currentTimeMillis() + " " + table.version(User.GM));
    }

    @Override
    public BrowserStorage storage(PageRequest request) {
        String fault = request.http().header("X-Storage-Fault");
        String refusal = fault == null
                ? null
                : Problems.sentence(StorageTrouble.of(fault).trouble());
        boolean promised = request.http().header("X-Storage-Promised") != null;
        if (!request.inCampaign()) {
            return new BrowserStorage(refusal, promised, false, null, false);
        }
        LiveCampaign table = request.table();
        String[] last =
                campaigns.keyValues().get(EXPORTS, table.id()).orElse("0 1").split(" ", 2);
        long when = Long.parseLong(last[0]);
        return new BrowserStorage(
                refusal,
                promised,
                trial,
                when == 0 ? null : Instant.ofEpochMilli(when),
                isDue(table, Long.parseLong(last[1])));
    }

    private static boolean isDue(LiveCampaign table, long exportedEntry) {
        long since = table.version(User.GM) - exportedEntry;
        return since >= DUE_AFTER_ENTRIES
                || (since > 0
                        && System.currentTimeMillis()
                                        - table.log(User.GM, exportedEntry + 2, 1)
                                                .get(0)
                                                .when()
                                                .toEpochMilli()
                                > DUE_AFTER_MILLIS);
    }
}
