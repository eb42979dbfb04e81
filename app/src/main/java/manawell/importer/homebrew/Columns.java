package manawell.importer.homebrew;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import manawell.importer.sheet.ClassNames;
import manawell.importer.sheet.Text;
import manawell.input.BadInput;
import manawell.input.Keywords;
import org.jspecify.annotations.Nullable;

/** The header row of a spreadsheet of spells: which cell holds what. */
final class Columns {
    private enum Field {
        NAME("name,spell,spellname"),
        LEVELS("level,levels,spelllevel,spelllevels,lvl,sl,classlevels"),
        CLASSES("class,classes,list,lists,spelllist"),
        SCHOOL("school"),
        TIME("castingtime,casttime,time"),
        SCALING("scaling,scales,growth");

        private final String titles;

        Field(String titles) {
            this.titles = titles;
        }
    }

    private final Map<Field, Integer> fields = new EnumMap<>(Field.class);
    private final Map<String, Integer> classes = new LinkedHashMap<>();
    private final List<String> header;
    private @Nullable String repeated;

    Columns(List<String> header) {
        this.header = header;
        for (int i = 0; i < Math.min(header.size(), 200); i++) {
            String title = Text.withoutBrackets(Text.lower(header.get(i)));
            for (Field field : Field.values()) {
                if (Text.items(field.titles, ",").contains(title.replaceAll("[^a-z]", ""))
                        && fields.put(field, i) != null) {
                    repeated = Keywords.of(field);
                }
            }
            if (ClassNames.inEitherGame(ClassNames.plain(title)) && classes.put(title, i) != null) {
                repeated = title;
            }
        }
    }

    /** Whether the row names a spell column and at least one other that we know. */
    boolean isHeader() {
        return fields.containsKey(Field.NAME) && fields.size() + classes.size() > 1;
    }

    void check() {
        if (repeated != null) {
            throw new BadInput("two columns give the " + repeated);
        }
        if (!fields.containsKey(Field.LEVELS) && !fields.containsKey(Field.CLASSES) && classes.isEmpty()) {
            throw new BadInput("no column gives the levels; add one headed \"levels\"");
        }
    }

    boolean isRepeatedBy(List<String> row) {
        return header.equals(row);
    }

    SpellForm form(List<String> row) {
        if (row.stream().skip(header.size()).anyMatch(cell -> !Text.tidy(cell).isEmpty())) {
            throw new BadInput("it has more cells than the header; put quotes round a cell that holds the separator");
        }
        List<String> levels = new ArrayList<>();
        levels.add(cell(row, fields.get(Field.CLASSES)) + " " + cell(row, fields.get(Field.LEVELS)));
        classes.forEach((name, column) -> {
            if (!List.of("", "-", "–", "—", "null").contains(Text.lower(cell(row, column)))) {
                levels.add(name + " " + cell(row, column));
            }
        });
        // Where each class has a column, a bare level beside them only repeats one of theirs.
        boolean byColumn = levels.size() > 1;
        levels.removeIf(part -> part.isBlank() || (byColumn && Text.number(part).isPresent()));
        return new SpellForm(
                cell(row, fields.get(Field.NAME)),
                String.join(", ", levels),
                cell(row, fields.get(Field.SCHOOL)),
                cell(row, fields.get(Field.TIME)),
                cell(row, fields.get(Field.SCALING)));
    }

    private static String cell(List<String> row, @Nullable Integer column) {
        return column == null || column >= row.size() ? "" : Text.tidy(row.get(column));
    }
}
