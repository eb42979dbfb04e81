package manawell.report;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import manawell.command.RulesetSource;
import manawell.lab.Question;
import manawell.lab.tune.Adjustments;
import manawell.lab.tune.DayFigures;
import manawell.lab.tune.Knob;
import manawell.lab.tune.TunedRule;
import manawell.lab.tune.Tuning;
import manawell.lab.tune.Tuning.Level;
import manawell.report.chart.Grid;
import manawell.report.chart.Unit;
import manawell.ruleset.Ruleset;
import manawell.ruleset.RulesetDescription;
import org.jspecify.annotations.Nullable;

/** A tuned rule as a file, with its figures before and after, and what it does and does not match. */
public record TuningReport(Tuning tuning) {
    /** One figure of one class at one level, which {@code what} names. */
    private record Gap(String where, String what, double before, double after, double wanted, boolean exact) {
        boolean isNear() {
            return after == wanted
                    || (Double.isFinite(wanted) && Math.abs(after - wanted) <= (DayFigures.NEAR + 1e-9) * wanted);
        }

        double size() {
            return after == wanted ? 0 : Math.abs(Math.log((after + 0.5) / (wanted + 0.5)));
        }
    }

    /** The question, with all its classes. */
    public Question question() {
        return tuning.question()
                .withCastingClass(String.join(", ", tuning.careers().keySet()));
    }

    /** The house rule, which extends the ruleset or file that {@code parent} names. */
    public String file(String parent) {
        String classes = String.join(", ", tuning.careers().keySet());
        String asked = QuestionWords.of(question()) + ".\n" + QuestionWords.terms(question());
        String summary = tuning.question().rules().name() + ", tuned to come near " + tuning.match() + " for the "
                + classes + ".";
        return ("Tuned for: " + asked).lines().map(line -> "# " + line + "\n").collect(Collectors.joining())
                + "extends: " + TunedRule.quoted(parent) + "\nsummary: " + TunedRule.quoted(summary) + "\n"
                + tuning.body();
    }

    /** Her ruleset with the house rule merged in, for the editor, whose text cannot extend a file. */
    public String wholeFile() {
        RulesetSource hers = tuning.question().rules();
        RulesetDescription about = Ruleset.of(hers, Map.of()).about();
        return "name: " + TunedRule.quoted(hers.name()) + "\ntitle: " + TunedRule.quoted(about.title()) + "\n"
                + (about.author().isEmpty() ? "" : "author: " + TunedRule.quoted(about.author()) + "\n")
                + tuning.whole().text();
    }

    /** For each class, its figures before and after, beside those to match. */
    public List<Grid> grids() {
        String match = tuning.match();
        List<String> heads =
                List.of("Level", "Pool", "Spell levels", match, "Top spells", match, "1st until empty", match);
        List<Grid> grids = new ArrayList<>();
        tuning.careers()
                .forEach((name, career) -> grids.add(new Grid(
                        "The " + name + ", before → after",
                        heads,
                        career.stream().map(TuningReport::row).toList())));
        return grids;
    }

    private static List<String> row(Level level) {
        List<String> cells = new ArrayList<>(List.of(
                String.valueOf(level.level()),
                figure(level.before().pool()) + " → " + figure(level.after().pool())));
        List<ToDoubleFunction<DayFigures>> measures = List.of(DayFigures::spellLevels, DayFigures::topSpells);
        for (ToDoubleFunction<DayFigures> measure : measures) {
            cells.add(marked(level.before(), measure) + " → " + marked(level.after(), measure));
            cells.add(marked(level.wanted(), measure));
        }
        cells.add(figure(untilEmpty(level.before(), 1)) + " → " + figure(untilEmpty(level.after(), 1)));
        cells.add(figure(untilEmpty(level.wanted(), 1)));
        return cells;
    }

    private static double untilEmpty(DayFigures day, int spellLevel) {
        return spellLevel > day.untilEmpty().size() ? 0 : day.untilEmpty().get(spellLevel - 1);
    }

    private static String marked(DayFigures day, ToDoubleFunction<DayFigures> measure) {
        return figure(measure.applyAsDouble(day), day.exact());
    }

    private static String figure(double value, boolean exact) {
        return Unit.marked(figure(value), exact);
    }

    private static String figure(double value) {
        return Double.isInfinite(value)
                ? "∞"
                : BigDecimal.valueOf(value)
                        .setScale(1, RoundingMode.HALF_UP)
                        .stripTrailingZeros()
                        .toPlainString();
    }

    /** What the rule changes, in sentences. */
    public List<String> changes() {
        Adjustments made = tuning.adjustments();
        List<String> lines = new ArrayList<>();
        Adjustments.PoolTables pools = made.pools();
        if (pools != null) {
            lines.add("The pool comes from a table by class level, which never falls."
                    + switch (pools.divisor()) {
                        case 1 -> "";
                        case 0 -> " What her score and the like added to it is dropped, as it left no room to match.";
                        default -> " What her score and the like add to it is divided by " + pools.divisor() + ".";
                    });
        }
        Adjustments.PriceTable prices = made.prices();
        if (prices != null) {
            List<Integer> listed = new ArrayList<>(prices.rising());
            listed.sort(prices.ladder() ? Comparator.reverseOrder() : Comparator.naturalOrder());
            lines.add((prices.ladder() ? "From her highest level down" : "From 1st level up") + ", spells cost "
                    + listed.stream().map(String::valueOf).collect(Collectors.joining(", "))
                    + (prices.ladder() ? ", each times her highest spell level" : "")
                    + ". Other amounts, such as the price of more power, are as they were.");
        } else if (tuning.varied().contains(Knob.COST)) {
            lines.add("No other prices that were tried came nearer, so they stay.");
        }
        Adjustments.RecoveryPace pace = made.recovery();
        if (pace != null) {
            lines.add(
                    pace.added()
                            ? "Each quiet hour returns 1/" + pace.over() + " of the pool."
                            : "What she regains as time passes is "
                                    + (pace.over() == 1 ? "multiplied by " + pace.times() : "divided by " + pace.over())
                                    + ".");
        } else if (tuning.varied().contains(Knob.RECOVERY)) {
            lines.add("No other recovery that was tried came nearer, so it stays.");
        }
        return lines;
    }

    /** A sentence for each measure that is within 10% everywhere. */
    public List<String> matched() {
        List<String> lines = new ArrayList<>();
        gaps().forEach((measure, gaps) -> {
            if (!gaps.isEmpty() && gaps.stream().allMatch(Gap::isNear)) {
                lines.add(measure + ": within 10% of " + tuning.match() + " at every level"
                        + (gaps.stream().allMatch(Gap::exact) ? "." : ", by figures that are not exact."));
            }
        });
        return lines;
    }

    /** A sentence for each other measure, with its worst case. */
    public List<String> unmatched() {
        List<String> lines = new ArrayList<>();
        gaps().forEach((measure, gaps) -> {
            List<Gap> missed = gaps.stream().filter(gap -> !gap.isNear()).toList();
            missed.stream()
                    .max(Comparator.comparingDouble(Gap::size))
                    .ifPresent(worst -> lines.add(measure + ": more than 10% off in " + missed.size() + " of "
                            + gaps.size() + " cases. The worst is " + worst.where() + ", with "
                            + figure(worst.after(), worst.exact()) + worst.what() + " against "
                            + figure(worst.wanted(), worst.exact())
                            + " (before, " + figure(worst.before(), worst.exact()) + ")."));
        });
        return lines;
    }

    /** What else she should know. */
    public List<String> notes() {
        List<String> lines = new ArrayList<>();
        if (!unmatched().isEmpty() && !tuning.varied().containsAll(List.of(Knob.POOL, Knob.COST))) {
            lines.add("Varying both the pool and the cost may come nearer.");
        }
        if (tuning.careers().values().stream().flatMap(List::stream).anyMatch(level -> !level.exact())) {
            lines.add(
                    "Figures marked ~ are estimates, or those of a good play; compare tells how far off they can be.");
        }
        lines.add("Other classes play as before.");
        return lines;
    }

    private Map<String, List<Gap>> gaps() {
        List<Gap> levels = new ArrayList<>();
        List<Gap> tops = new ArrayList<>();
        List<Gap> casts = new ArrayList<>();
        List<Gap> hours = new ArrayList<>();
        tuning.careers().forEach((name, career) -> {
            for (Level level : career) {
                if (level.wanted().spellLevels() > 0 || level.after().spellLevels() > 0) {
                    levels.add(gap(name, level, "", DayFigures::spellLevels));
                    tops.add(gap(name, level, "", DayFigures::topSpells));
                    hours.add(gap(name, level, "", DayFigures::hours));
                    IntStream.rangeClosed(1, level.wanted().untilEmpty().size())
                            .forEach(each -> casts.add(
                                    gap(name, level, " of spell level " + each, day -> untilEmpty(day, each))));
                }
            }
        });
        Map<String, List<Gap>> gaps = new LinkedHashMap<>();
        gaps.put("Spell levels in a day", levels);
        gaps.put("Top spells in a day", tops);
        gaps.put("Casts until empty", casts);
        // An hour more or less is only whether she prepares after the night.
        if (tuning.varied().contains(Knob.RECOVERY)
                || hours.stream().anyMatch(gap -> Math.abs(gap.after() - gap.wanted()) > 1)) {
            gaps.put("Hours to recover", hours);
        }
        return gaps;
    }

    /** Only casts until empty have a {@code what}, and they are always exact. */
    private static Gap gap(String castingClass, Level level, String what, ToDoubleFunction<DayFigures> measure) {
        return new Gap(
                castingClass + " " + level.level(),
                what,
                measure.applyAsDouble(level.before()),
                measure.applyAsDouble(level.after()),
                measure.applyAsDouble(level.wanted()),
                !what.isEmpty() || level.exact());
    }

    /** A record for each class and level, for JSON. */
    public List<Map<String, Object>> records() {
        List<Map<String, Object>> records = new ArrayList<>();
        tuning.careers()
                .forEach((name, career) -> career.forEach(level -> {
                    Map<String, Object> record = new LinkedHashMap<>();
                    record.put("class", name);
                    record.put("level", level.level());
                    record.put("before", record(level.before()));
                    record.put("after", record(level.after()));
                    record.put("match", record(level.wanted()));
                    records.add(record);
                }));
        return records;
    }

    private static Map<String, @Nullable Object> record(DayFigures day) {
        Map<String, @Nullable Object> untilEmpty = new LinkedHashMap<>();
        for (int level = 1; level <= day.untilEmpty().size(); level++) {
            double count = untilEmpty(day, level);
            untilEmpty.put(String.valueOf(level), Double.isFinite(count) ? Math.round(count) : null);
        }
        Map<String, @Nullable Object> record = new LinkedHashMap<>();
        record.put("pool", day.pool());
        record.put("spellLevels", day.spellLevels());
        record.put("topInDay", day.topSpells());
        record.put("untilEmpty", untilEmpty);
        record.put("hoursToRecover", Double.isFinite(day.hours()) ? day.hours() : null);
        record.put("exact", day.exact());
        return record;
    }
}
