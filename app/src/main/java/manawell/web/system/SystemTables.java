package manawell.web.system;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import manawell.engine.CasterStats;
import manawell.engine.ClassStats;
import manawell.engine.pool.PoolSpec;
import manawell.report.chart.Grid;
import manawell.text.Words;
import manawell.view.PoolView;

/** The tables that a rulebook would print for a system, found by working out its sample casters. */
final class SystemTables {
    private static final String BLANK = "\u2013";

    private SystemTables() {}

    /** For each kind of pool, its size by class and level. Classes that have the same figures share a row. */
    static List<Grid> pools(SharedSystem system) {
        Map<String, Map<String, List<String>>> byTitle = new LinkedHashMap<>();
        for (String name : system.classes()) {
            List<CasterStats> career = new SampleClass(system, name).career();
            for (int i = 0; i < career.size(); i++) {
                CasterStats stats = career.get(i);
                for (PoolView pool :
                        SampleClass.hasSpells(stats) ? PoolView.of(stats, stats.full()) : List.<PoolView>of()) {
                    byTitle.computeIfAbsent(title(pool, name), title -> new LinkedHashMap<>())
                            .computeIfAbsent(name, row -> new ArrayList<>(Collections.nCopies(career.size(), BLANK)))
                            .set(i, pool.max().toString());
                }
            }
        }
        List<String> heads =
                row("Level", IntStream.rangeClosed(1, SampleClass.LEVELS).mapToObj(String::valueOf));
        return byTitle.entrySet().stream()
                .map(pool -> new Grid(pool.getKey() + " by class and level", heads, merged(pool.getValue())))
                .toList();
    }

    /** A pool's name without that of its class, so that the like pools of all classes go in one table. */
    private static String title(PoolView pool, String castingClass) {
        String own = pool.name().startsWith(castingClass)
                ? pool.name().substring(castingClass.length()).strip()
                : pool.name();
        return Words.capital(
                own.isEmpty() || own.equals(pool.unit()) ? pool.unit() : Words.pool(own) + " (" + pool.unit() + ")");
    }

    private static List<List<String>> merged(Map<String, List<String>> byClass) {
        Map<List<String>, List<String>> alike = new LinkedHashMap<>();
        byClass.forEach((name, cells) ->
                alike.computeIfAbsent(cells, same -> new ArrayList<>()).add(name));
        return alike.entrySet().stream()
                .map(each -> row(Words.capital(String.join(", ", each.getValue())), each.getKey().stream()))
                .toList();
    }

    /** A class's prices by spell level, or under slots its spells a day; empty if the system has neither. */
    static Optional<Grid> spellLevels(SampleClass sample) {
        List<CasterStats> career =
                sample.career().stream().filter(SampleClass::hasSpells).toList();
        List<Integer> levels = IntStream.rangeClosed(0, ClassStats.NINTH)
                .filter(level ->
                        career.stream().anyMatch(stats -> !cell(stats, level).equals(BLANK)))
                .boxed()
                .toList();
        Stream<String> heads = levels.stream().map(level -> level == 0 ? "0" : Words.nth(level));
        List<List<String>> figures = levels.stream()
                .map(level -> career.stream()
                        .map(stats -> cell(stats, level))
                        .filter(cell -> !cell.equals(BLANK))
                        .distinct()
                        .toList())
                .toList();
        if (figures.stream().flatMap(List::stream).allMatch("0"::equals)) {
            return Optional.empty();
        }
        boolean slots = career.get(0).rulesets().main().usesSlots();
        String title = slots ? "Spells a day by spell level" : "Prices by spell level";
        if (!slots && figures.stream().allMatch(each -> each.size() == 1)) {
            return Optional.of(new Grid(
                    title,
                    row("Spell", heads),
                    List.of(row("Price", figures.stream().map(each -> each.get(0))))));
        }
        return Optional.of(new Grid(
                title,
                row("Her level", heads),
                career.stream()
                        .map(stats -> row(
                                String.valueOf(stats.classes().get(0).level()),
                                levels.stream().map(level -> cell(stats, level))))
                        .toList()));
    }

    private static String cell(CasterStats stats, int spellLevel) {
        ClassStats castingClass = stats.classes().get(0);
        if (spellLevel > castingClass.highest() || !castingClass.has(spellLevel)) {
            return BLANK;
        } else if (spellLevel == 0 && castingClass.hasCantripsAtWill()) {
            return "at will";
        } else if (castingClass.ruleset().usesSlots()) {
            return stats.pool(castingClass, PoolSpec.Use.GENERAL, spellLevel)
                    .map(spec -> String.valueOf(spec.max().total()))
                    .orElse(BLANK);
        }
        return castingClass
                .price(spellLevel)
                .filter(price -> !castingClass.ruleset().pool().unit().isEmpty())
                .map(price -> castingClass
                        .ruleset()
                        .pool()
                        .grain()
                        .points(price.total())
                        .toString())
                .orElse(BLANK);
    }

    private static List<String> row(String label, Stream<String> cells) {
        return Stream.concat(Stream.of(label), cells).toList();
    }
}
