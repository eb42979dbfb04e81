package manawell.browser;

import com.microsoft.playwright.BrowserContext;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.function.Supplier;
import manawell.play.Campaigns;
import manawell.play.LiveCampaign;
import manawell.web.TestedEdition;

/** The built site on a static host. Everyone in a test uses a tab of one browser. */
public final class TestedSite implements TestedEdition {
    final OtherTab otherTab = new OtherTab();
    StaticHost host;
    private BrowserContext browser;

    @Override
    public Campaigns start(Path home) {
        host = new StaticHost();
        return new Campaigns(otherTab.home(), new NoBackups());
    }

    @Override
    public String gmLink() {
        return host.address() + "#/";
    }

    @Override
    public String casterLink(LiveCampaign table, String caster) {
        return gmLink() + "c/" + table.id() + "/caster?name=" + URLEncoder.encode(caster, StandardCharsets.UTF_8);
    }

    @Override
    public BrowserContext browser(Supplier<BrowserContext> newBrowser) {
        if (browser == null) {
            browser = newBrowser.get();
            otherTab.openIn(browser, host);
        }
        return browser;
    }

    @Override
    public void stop() {
        host.close();
    }
}
