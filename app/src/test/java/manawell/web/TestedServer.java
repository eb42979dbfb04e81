package manawell.web;

import com.microsoft.playwright.BrowserContext;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import manawell.local.LocalCampaigns;
import manawell.play.Campaigns;
import manawell.play.LiveCampaign;
import manawell.server.Server;
import manawell.web.access.Link;
import manawell.web.access.ServerAddresses;

/** A server, to which each person comes with a browser of her own. */
final class TestedServer implements TestedEdition {
    private Server server;

    Server server() {
        return server;
    }

    @Override
    public Campaigns start(Path home) {
        Campaigns campaigns = LocalCampaigns.at(home);
        server = Server.start(campaigns, ServerAddresses.loopback(0));
        return campaigns;
    }

    @Override
    public String gmLink() {
        return server.gmLink();
    }

    @Override
    public String casterLink(LiveCampaign table, String caster) {
        Link link = server.links().issue(table, caster, false, List.of(caster));
        return server.origin() + "/c/" + table.id() + "/join/" + link.token();
    }

    @Override
    public BrowserContext browser(Supplier<BrowserContext> newBrowser) {
        return newBrowser.get();
    }

    @Override
    public void stop() {
        server.close();
    }
}
