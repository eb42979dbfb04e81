package manawell.importer.homebrew;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import manawell.importer.sheet.ImportLimits;
import manawell.importer.sheet.Text;
import manawell.util.BadInput;
import tools.jackson.core.FormatSchema;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.dataformat.csv.CsvFactory;
import tools.jackson.dataformat.csv.CsvReadFeature;
import tools.jackson.dataformat.csv.CsvSchema;

/** A spreadsheet of a group's own spells, saved as CSV with any of the usual separators. */
public final class SpellSheet {
    private static final int ROWS_ABOVE_HEADER = 30;
    private static final CsvFactory CSV =
            CsvFactory.builder().enable(CsvReadFeature.TRIM_SPACES).build();

    private final String text;
    private final char separator;
    private final Columns columns;
    private final int headerRow;

    private SpellSheet(String text, char separator, Columns columns, int headerRow) {
        this.text = text;
        this.separator = separator;
        this.columns = columns;
        this.headerRow = headerRow;
    }

    /** The sheet, if the text has a header row near its top. */
    public static Optional<SpellSheet> in(String text) {
        List<String> top = text.lines()
                .limit(ROWS_ABOVE_HEADER)
                .takeWhile(line -> line.length() <= ImportLimits.LINE)
                .toList();
        for (int row = 0; row < top.size(); row++) {
            for (char separator : new char[] {',', ';', '\t', '|'}) {
                Columns columns = new Columns(cells(top.get(row), separator));
                if (columns.isHeader()) {
                    String below = text.lines().skip(row + 1).collect(Collectors.joining("\n"));
                    return Optional.of(new SpellSheet(below, separator, columns, row + 1));
                }
            }
        }
        return Optional.empty();
    }

    /** The rows under the header. */
    public SpellRows spells() {
        SortedMap<Integer, SpellForm> forms = new TreeMap<>();
        SortedMap<Integer, String> broken = new TreeMap<>();
        int row = headerRow;
        try (JsonParser rows = rows(text, separator)) {
            columns.check();
            for (row++; rows.nextToken() == JsonToken.START_ARRAY; row++) {
                List<String> cells = restOfRow(rows);
                if (columns.isOverrunBy(cells)) {
                    broken.put(
                            row, "it has more cells than the header; put quotes round a cell that holds the separator");
                } else if (!cells.stream().allMatch(cell -> Text.tidy(cell).isEmpty())
                        && !columns.isRepeatedBy(cells)) {
                    forms.put(row, columns.form(cells));
                }
                ImportLimits.checkCount("spells", forms.size() + broken.size(), ImportLimits.SPELLS);
            }
        } catch (BadInput e) {
            throw new BadInput("row " + row + ": " + e.getMessage());
        } catch (JacksonException e) {
            // Nothing says where the row ends, so the rows after it cannot be read either.
            throw new BadInput("row " + row + ": its quotation marks do not pair up");
        }
        if (forms.isEmpty() && broken.isEmpty()) {
            throw new BadInput("the sheet has no spells under its header on row " + headerRow);
        }
        return new SpellRows(forms, broken);
    }

    private static List<String> cells(String line, char separator) {
        try (JsonParser rows = rows(line, separator)) {
            return rows.nextToken() == JsonToken.START_ARRAY ? restOfRow(rows) : List.of();
        } catch (JacksonException notARow) {
            return List.of();
        }
    }

    private static List<String> restOfRow(JsonParser rows) {
        List<String> cells = new ArrayList<>();
        while (rows.nextToken() == JsonToken.VALUE_STRING) {
            cells.add(rows.getString());
        }
        return cells;
    }

    /** A parser that gives each row as an array of strings. */
    private static JsonParser rows(String text, char separator) {
        ObjectReadContext context = new ObjectReadContext.Base() {
            @Override
            public FormatSchema getSchema() {
                return CsvSchema.emptySchema().withColumnSeparator(separator);
            }
        };
        return CSV.createParser(context, text);
    }
}
