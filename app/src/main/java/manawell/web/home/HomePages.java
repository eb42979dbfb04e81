package manawell.web.home;

import java.util.Map;
import java.util.Optional;
import manawell.command.RulesetSource;
import manawell.play.Campaigns;
import manawell.play.LiveCampaign;
import manawell.ruleset.Ruleset;
import manawell.spell.Game;
import manawell.store.Listing;
import manawell.util.BadInput;
import manawell.web.form.RulesForm;
import manawell.web.site.Fields;
import manawell.web.site.Html;
import manawell.web.site.Page;
import manawell.web.site.PageRequest;
import manawell.web.site.Site;
import manawell.web.site.Site.Who;
import manawell.web.site.SoloCampaign;

/** The first run, the list of campaigns, and making, renaming, deleting and restoring one. */
public record HomePages(Campaigns campaigns) {
    public void mount(Site site) {
        site.get(Who.GM, "/", this::start);
        site.get(Who.GM, "/campaigns", this::list);
        site.get(Who.GM, "/new", this::newCampaign);
        site.post(Who.GM, "/new", this::create);
        site.post(Who.GM, "/new/settings", HomePages::settings);
        site.post(
                Who.GM,
                "/demo",
                request -> request.goTo(urlOf(Demo.create(campaigns, campaigns.unusedName(Demo.NAME)))));
        site.post(Who.GM, "/restore", this::restore);
        site.get(Who.GM, Site.CAMPAIGN + "/rename", request -> request.fragment(Html.of("dialog/rename")));
        site.post(Who.GM, Site.CAMPAIGN + "/rename", this::rename);
        site.post(Who.GM, Site.CAMPAIGN + "/delete", this::delete);
        site.get(Who.PARTY, Site.CAMPAIGN, this::enter);
    }

    private void start(PageRequest request) {
        Optional<Listing> current = campaigns.list().stream()
                .filter(each -> each.current() && !each.isUnreadable())
                .findFirst();
        request.http().redirect(current.map(listing -> "/c/" + listing.id()).orElse("/campaigns"));
    }

    private void enter(PageRequest request) {
        if (request.gm()) {
            campaigns.choose(request.table());
        }
        request.http().redirect(request.url(request.runsTable() ? "/party" : "/caster"));
    }

    private void list(PageRequest request) {
        Html body =
                Html.of("home/campaigns").with("campaigns", campaigns.list()).with("deleted", campaigns.deleted());
        request.show(Page.of("Campaigns", "", body));
    }

    private void newCampaign(PageRequest request) {
        boolean solo = request.query().has("solo");
        Html body =
                Html.of("home/new").with("solo", solo).with("name", solo ? campaigns.unusedName("My character") : null);
        request.show(Page.of(solo ? "Just my character" : "New campaign", "", body));
    }

    private static void settings(PageRequest request) {
        request.fragment(Html.of("rules/settings").with("rules", Ruleset.of(chosen(request.form()), Map.of())));
    }

    private void create(PageRequest request) {
        Fields form = request.form();
        RulesetSource rules = chosen(form);
        LiveCampaign table = campaigns.create(
                form.required("name"), Game.parse(form.required("game")), rules, RulesForm.settings(form, rules));
        if (form.has("solo")) {
            SoloCampaign.mark(table);
        }
        request.goTo(urlOf(table));
    }

    private static RulesetSource chosen(Fields form) {
        return RulesForm.source(form).orElseThrow(() -> new BadInput("pick a ruleset"));
    }

    private void rename(PageRequest request) {
        campaigns.rename(request.table(), request.form().required("name"));
        request.goTo(request.url("/setup"));
    }

    private void restore(PageRequest request) {
        Fields form = request.form();
        request.goTo(urlOf(campaigns.restore(form.required("id"), form.orNull("name"))));
    }

    private void delete(PageRequest request) {
        campaigns.delete(request.table().id());
        request.goTo("/campaigns");
    }

    static String urlOf(LiveCampaign table) {
        return "/c/" + table.id();
    }
}
