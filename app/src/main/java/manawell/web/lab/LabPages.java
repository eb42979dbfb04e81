package manawell.web.lab;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import manawell.command.RulesetSource;
import manawell.lab.Comparison;
import manawell.lab.Lab;
import manawell.lab.Odds;
import manawell.lab.Question;
import manawell.lab.Workers;
import manawell.lab.review.Review;
import manawell.lab.review.Warning;
import manawell.report.ComparisonData;
import manawell.report.ComparisonReport;
import manawell.report.HtmlReport;
import manawell.report.OddsReport;
import manawell.ruleset.Ruleset;
import manawell.ruleset.reference.EditorHelp;
import manawell.spell.Game;
import manawell.web.site.Html;
import manawell.web.site.Page;
import manawell.web.site.PageRequest;
import manawell.web.site.Site;
import manawell.web.site.Site.Who;

/** The Lab: rulesets side by side, the odds of one, and the house-rule editor. */
public final class LabPages {
    private static final String PATH = Site.CAMPAIGN + "/lab";
    private static final List<String> ASSETS = List.of("css/plot.css", "css/findings.css", "css/lab.css", "js/lab.js");

    private final LabRunner runner;
    private final LabCache cache = new LabCache();
    private final Comparisons comparisons = new Comparisons(cache);

    private LabPages(LabRunner runner) {
        this.runner = runner;
    }

    /** Works out a part of the page from its controls. */
    private interface Answerer {
        Html answer(LabForm form, Workers workers);
    }

    public static void mount(Site site, LabRunner runner) {
        LabPages lab = new LabPages(runner);
        lab.mount(site, "", "compare", (form, workers) -> Html.of("report/comparison")
                .with("report", lab.compare(form, form.rulesets(), workers)));
        lab.mount(site, "/odds", "odds", lab::odds);
        lab.mount(
                site,
                "/editor",
                "editor",
                (form, workers) ->
                        form.fields().has("tune") ? TuningAnswer.of(form, workers) : lab.houseRule(form, workers));
        site.post(Who.GM, PATH + "/editor/help", LabPages::help);
        site.get(Who.GM, PATH + "/report.html", request -> lab.download(request, "html", HtmlReport::of));
        site.get(Who.GM, PATH + "/report.csv", request -> lab.download(request, "csv", ComparisonData::csv));
    }

    private void mount(Site site, String path, String template, Answerer answerer) {
        Page page = new Page("Lab", "/lab", Html.of("lab/" + template), ASSETS);
        site.get(Who.GM, PATH + path, request -> request.show(page));
        site.post(Who.GM, PATH + path, request -> stream(request, answerer));
    }

    /** This is asked at every key, so it does not wait in the queue of the lab's questions. */
    private static void help(PageRequest request) {
        String text = String.join("", request.form().values().getOrDefault("text", List.of()));
        EditorHelp help = EditorHelp.at(text, request.form().number("cursor").orElse(0));
        request.fragment(Html.of("lab/editor-help").with("help", help));
    }

    private void stream(PageRequest request, Answerer answerer) {
        LabForm form = new LabForm(request.campaign(), request.form());
        LabStream.answer(request, runner, workers -> answerer.answer(form, workers));
    }

    private void download(PageRequest request, String type, Function<ComparisonReport, String> format)
            throws IOException {
        LabForm form = new LabForm(request.campaign(), request.query());
        List<RulesetSource> rulesets = form.rulesets();
        Comparison whole = runner.run(
                workers -> comparisons.compare(rulesets, form.question(rulesets), Comparison.USUAL_LENGTHS, workers),
                percent -> {});
        Comparison sooner = runner.run(
                        workers -> comparisons.sooner(rulesets, form.question(rulesets), form.level(), workers),
                        percent -> {})
                .orElse(null);
        ComparisonReport report = new ComparisonReport(rulesets, whole, whole, form.level(), form.baseline(), sooner);
        request.download("comparison." + type, "text/" + type, format.apply(report));
    }

    private ComparisonReport compare(LabForm form, List<RulesetSource> rulesets, Workers workers) {
        return comparisons.report(rulesets, form.question(rulesets), form.level(), form.baseline(), workers);
    }

    private Html odds(LabForm form, Workers workers) {
        Question question = form.question(form.rulesets());
        List<Odds> odds = cache.get(List.of("odds", question), () -> Lab.odds(question, workers));
        return Html.of("lab/odds-found").with("report", new OddsReport(question, odds, form.level()));
    }

    private Html houseRule(LabForm form, Workers workers) {
        RulesetSource before = form.rulesets().get(0);
        RulesetSource after = form.houseRule();
        List<Warning> warnings = review(form, after);
        Map<String, String> settings = form.settingsOf(after);
        Html found = Html.of("lab/editor-found")
                .with("text", after.written().get(0).text())
                .with("rules", Ruleset.of(after, settings))
                .with("settings", settings)
                .with("warnings", warnings)
                .with("earlier", review(form, before))
                .with("script", (Function<Warning, List<String>>) warning ->
                        warning.script(after.name() + ".yaml", form.campaign().game(), settings));
        return found.with("report", compare(form, List.of(before.named("before"), after.named("after")), workers));
    }

    private List<Warning> review(LabForm form, RulesetSource rules) {
        Game game = form.campaign().game();
        Map<String, String> settings = form.settingsOf(rules);
        return cache.get(List.of("review", rules, game, settings), () -> Review.of(rules, game, settings));
    }
}
