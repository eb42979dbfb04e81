package manawell.web;

import com.microsoft.playwright.BrowserContext;
import java.nio.file.Path;
import java.util.function.Supplier;
import manawell.play.Campaigns;
import manawell.play.LiveCampaign;

/** What shows the pages in one test. It is a server, unless the module that runs the test offers another as a service. */
public interface TestedEdition {
    /** Starts it, and gives the test's own way to the campaigns that the pages show. */
    Campaigns start(Path home);

    String gmLink();

    /** Leads to a caster's page, as her player if the edition has players. */
    String casterLink(LiveCampaign table, String caster);

    /** The browser in which one more person opens a page. */
    BrowserContext browser(Supplier<BrowserContext> newBrowser);

    void stop();
}
