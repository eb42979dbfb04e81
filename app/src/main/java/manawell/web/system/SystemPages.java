package manawell.web.system;

import java.io.IOException;
import java.util.List;
import manawell.lab.Comparison;
import manawell.lab.Day;
import manawell.lab.Plan;
import manawell.lab.Question;
import manawell.lab.Workers;
import manawell.play.Campaigns;
import manawell.play.LiveCampaign;
import manawell.play.Request;
import manawell.play.User;
import manawell.util.BadInput;
import manawell.web.lab.Comparisons;
import manawell.web.lab.LabRunner;
import manawell.web.lab.LabStream;
import manawell.web.site.Fields;
import manawell.web.site.Html;
import manawell.web.site.Page;
import manawell.web.site.PageRequest;
import manawell.web.site.Problems;
import manawell.web.site.Site;
import manawell.web.site.Site.Who;
import manawell.web.site.SoloCampaign;
import org.jspecify.annotations.Nullable;

/** The page that a link to a system opens. Every request brings the link's fields, so nothing is stored. */
public final class SystemPages {
    private static final List<String> ASSETS =
            List.of("css/plot.css", "css/findings.css", "css/lab.css", "css/system.css", "js/lab.js");

    private final Comparisons comparisons = new Comparisons();

    /** Checking a ruleset takes a while, and a reader asks about the same one again and again. */
    private volatile @Nullable SharedSystem last;

    private SystemPages() {}

    /** {@code trials} takes the campaigns of the casters that readers try. */
    public static void mount(Site site, LabRunner lab, Campaigns trials) {
        SystemPages pages = new SystemPages();
        String path = SystemLink.PATH;
        site.get(Who.GM, path, pages::show);
        site.post(Who.GM, path, request -> {
            Fields form = request.form();
            LabStream.answer(request, lab, workers -> pages.balance(form, workers));
        });
        site.post(Who.GM, path + "/caster", pages::caster);
        site.post(Who.GM, path + "/try", request -> pages.tryOut(request, trials));
        site.post(Who.GM, path + "/start", request -> pages.askToStart(request, site.campaigns()));
        site.get(Who.GM, path + "/file", pages::download);
    }

    private SharedSystem open(Fields fields) {
        SystemLink link = SystemLink.read(fields);
        SharedSystem system = last;
        if (system == null || !system.link().equals(link)) {
            system = SharedSystem.open(link);
            last = system;
        }
        return system;
    }

    private void show(PageRequest request) {
        try {
            SharedSystem system = open(request.query());
            SampleClass sample = request.query()
                    .find("class")
                    .filter(system.classes()::contains)
                    .map(name -> new SampleClass(system, name))
                    .orElseGet(() -> SampleClass.usual(system));
            Html body = Html.of("system/page")
                    .with("system", system)
                    .with("castingClass", sample.name())
                    .with("level", SampleClass.USUAL_LEVEL)
                    .with("caster", figures(sample, SampleClass.USUAL_LEVEL).render())
                    .with("pools", SystemTables.pools(system));
            request.show(new Page(system.rules().about().title(), "", body, ASSETS));
        } catch (BadInput e) {
            request.http().setStatus(400);
            Html body = Html.of("system/broken").with("cause", Problems.sentence(e.getMessage()));
            request.show(Page.of("This link cannot be opened", "", body));
        }
    }

    private void caster(PageRequest request) {
        Fields form = request.form();
        request.fragment(figures(new SampleClass(open(form), form.required("class")), level(form)));
    }

    /** The rules with one caster's figures, or else why there is no such caster. */
    private static Html figures(SampleClass sample, int level) {
        try {
            return Html.of("system/caster")
                    .with("campaign", sample.alone(level))
                    .with("spellLevels", SystemTables.spellLevels(sample).orElse(null));
        } catch (BadInput e) {
            return Html.of("system/no-caster").with("cause", Problems.sentence(e.getMessage()));
        }
    }

    private static int level(Fields form) {
        return BadInput.inRange(
                "the level", form.number("level").orElse(SampleClass.USUAL_LEVEL), 1, SampleClass.LEVELS);
    }

    private Html balance(Fields form, Workers workers) {
        SharedSystem system = open(form);
        Day day = new Day(
                form.number("fights").orElse(Day.USUAL.fights()),
                form.number("rounds").orElse(Day.USUAL.rounds()),
                Day.USUAL.gap(),
                Day.USUAL.doing());
        Question question = new SampleClass(system, form.required("class"))
                .question()
                .withDay(day)
                .withPlan(Plan.BEST);
        return Html.of("report/comparison")
                .with(
                        "report",
                        comparisons.report(
                                List.of(system.source()), question, level(form), Comparison.YARDSTICK, workers));
    }

    private void tryOut(PageRequest request, Campaigns trials) {
        Fields form = request.form();
        SharedSystem system = open(form);
        SampleClass sample = new SampleClass(system, form.required("class"));
        // Whatever the rules refuse is refused here, before there is a campaign.
        sample.alone(level(form));
        LiveCampaign table = trials.create(
                trials.unusedName(system.campaignName()), system.game(), system.source(), system.settings());
        SoloCampaign.mark(table);
        table.run(Request.of(User.GM, sample.joining(level(form))));
        request.goTo("/c/" + table.id());
    }

    private void askToStart(PageRequest request, Campaigns campaigns) {
        SharedSystem system = open(request.form());
        request.dialog(Html.of("system/start")
                .with("system", system)
                .with("name", campaigns.unusedName(system.campaignName())));
    }

    private void download(PageRequest request) throws IOException {
        SharedSystem system = open(request.query());
        request.download(system.fileName(), "application/yaml", system.text());
    }
}
