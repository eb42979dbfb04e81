package manawell.report;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import manawell.report.chart.Grid;
import manawell.ruleset.formula.LookupTable;

/** A table of a ruleset's file, laid out to be read. */
public final class LookupGrid {
    private LookupGrid() {}

    /** A table without columns is laid on its side: its keys are the heads of one row. */
    public static Grid of(String name, LookupTable table) {
        if (!table.hasColumns()) {
            return new Grid(
                    name,
                    row("", table.rows().keySet().stream().map(key -> span(table, key))),
                    List.of(row("", table.rows().keySet().stream().map(key -> cell(table, key, 0)))));
        }
        int columns = table.rows().values().stream().mapToInt(List::size).max().orElse(0);
        return new Grid(
                name,
                row("", IntStream.range(0, columns).mapToObj(String::valueOf)),
                table.rows().entrySet().stream()
                        .map(each -> row(
                                String.valueOf(each.getKey()),
                                IntStream.range(0, each.getValue().size())
                                        .mapToObj(column -> cell(table, each.getKey(), column))))
                        .toList());
    }

    /** The numbers that a row serves: "3", "3-5", or "6+" for the last. */
    private static String span(LookupTable table, int row) {
        Integer next = table.rows().higherKey(row);
        return next == null ? row + "+" : next == row + 1 ? String.valueOf(row) : row + "-" + (next - 1);
    }

    private static List<String> row(String label, Stream<String> cells) {
        return Stream.concat(Stream.of(label), cells).toList();
    }

    private static String cell(LookupTable table, int row, int column) {
        String text = table.textAt(row, column);
        return text.isEmpty() ? "-" : text;
    }
}
