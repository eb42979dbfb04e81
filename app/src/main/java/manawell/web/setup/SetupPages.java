package manawell.web.setup;

import java.util.Map;
import manawell.campaign.Rulebook;
import manawell.ruleset.Ruleset;
import manawell.web.form.RulesForm;
import manawell.web.site.Html;
import manawell.web.site.Page;
import manawell.web.site.PageRequest;
import manawell.web.site.Site;
import manawell.web.site.Site.Who;

/** The campaign's rules and its export. */
public final class SetupPages {
    private static final String PATH = Site.CAMPAIGN + "/setup";

    private SetupPages() {}

    public static void mount(Site site) {
        site.live(Who.GM, PATH, request -> Page.of("Setup", "/setup", Html.of("setup/page")));
        Page changeRules = Page.of("Change the rules", "/setup", Html.of("rules/change"));
        site.get(Who.GM, PATH + "/rules", request -> request.show(changeRules));
        site.post(Who.GM, PATH + "/settings", SetupPages::settings);
        OwnSpellPages.mount(site);
        site.get(Who.GM, Site.CAMPAIGN + "/export", PageRequest::downloadExport);
    }

    private static void settings(PageRequest request) {
        Rulebook rulebook = request.campaign().rulebook();
        Ruleset rules = RulesForm.source(request.form())
                .map(source -> Ruleset.of(source, Map.of()))
                .orElseGet(rulebook::main);
        request.fragment(Html.of("rules/settings")
                .with("rules", rules)
                .with("values", rulebook.setup().settings()));
    }
}
