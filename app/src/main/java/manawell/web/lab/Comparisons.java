package manawell.web.lab;

import java.util.List;
import java.util.Optional;
import manawell.command.RulesetSource;
import manawell.lab.Comparison;
import manawell.lab.Lab;
import manawell.lab.Question;
import manawell.lab.Workers;
import manawell.report.ComparisonReport;

/** Compares rulesets for a page, and keeps the latest results. Only work that a {@link LabRunner} runs may use it. */
public final class Comparisons {
    private final LabCache cache;

    public Comparisons() {
        this(new LabCache());
    }

    Comparisons(LabCache cache) {
        this.cache = cache;
    }

    /** A page shows other lengths of day at one level only, and so need not wait for the rest. */
    public ComparisonReport report(
            List<RulesetSource> rulesets, Question question, int level, String baseline, Workers workers) {
        Comparison days = cache.get(
                List.of("days", rulesets, question, level),
                () -> Lab.compareAt(level, rulesets, question, Comparison.USUAL_LENGTHS, workers));
        return new ComparisonReport(
                rulesets,
                compare(rulesets, question, List.of(), workers),
                days,
                level,
                baseline,
                sooner(rulesets, question, level, workers).orElse(null));
    }

    Optional<Comparison> sooner(List<RulesetSource> rulesets, Question question, int level, Workers workers) {
        return cache.get(
                List.of("sooner", rulesets, question, level),
                () -> Optional.ofNullable(Lab.sooner(rulesets, question, level, workers)));
    }

    Comparison compare(List<RulesetSource> rulesets, Question question, List<Integer> lengths, Workers workers) {
        return cache.get(
                List.of("compare", rulesets, question, lengths),
                () -> Lab.compare(rulesets, question, lengths, workers));
    }
}
