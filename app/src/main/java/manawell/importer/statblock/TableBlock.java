package manawell.importer.statblock;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import manawell.importer.sheet.CastsAs;
import manawell.importer.sheet.ClassNames;
import manawell.importer.sheet.Draft;
import manawell.importer.sheet.Limits;
import manawell.importer.sheet.Text;
import manawell.spell.Game;

/** A 3.5 monster entry: a table with a column for each creature, then prose that holds their spells. */
final class TableBlock {
    private static final Pattern CLASS = Pattern.compile("(?i)(\\d{1,2})(?:st|nd|rd|th)[- ]level ([a-z -]{3,40})");
    private static final Pattern ROW = Pattern.compile("(?im)^(Special Attacks|Alignment):?(.*)$");

    private final String block;
    private final List<String> titles;
    private final List<Draft> columns = new ArrayList<>();
    private int firstCaster;

    private TableBlock(String block) {
        this.block = block;
        titles = Text.items(block.lines().findFirst().orElse(""), "\t");
        Limits.checkCount("columns in one table", titles.size(), Limits.CLASSES);
    }

    static List<Draft> read(String block) {
        TableBlock table = new TableBlock(block);
        table.readColumns();
        if (!table.columns.isEmpty()) {
            table.readSpells();
        }
        return table.columns;
    }

    private void readColumns() {
        for (String title : titles) {
            Matcher classes = CLASS.matcher(title);
            boolean classed = classes.find();
            String name = classed ? title.substring(0, classes.start()).replaceFirst("[ ,(]{1,9}$", "") : title;
            Draft draft = new Draft(name, Game.V35);
            for (; classed; classed = classes.find()) {
                String last = classes.group(2)
                        .strip()
                        .substring(classes.group(2).strip().lastIndexOf(' ') + 1);
                String written = ClassNames.isFamiliar(ClassNames.plain(classes.group(2))) ? classes.group(2) : last;
                draft.classNamed(written).addLevels(Integer.parseInt(classes.group(1)));
            }
            draft.npc(true);
            Figures.read(draft, block, columns.size());
            columns.add(draft);
        }
        ROW.matcher(block).results().limit(2).forEach(row -> {
            List<String> cells = Text.items(row.group(2), "\t");
            for (int column = Math.min(cells.size(), columns.size()) - 1; column >= 0; column--) {
                if (row.group(1).equalsIgnoreCase("alignment")) {
                    columns.get(column).alignment(cells.get(column));
                } else if (Text.items(Text.lower(cells.get(column)), ",").contains("spells")) {
                    firstCaster = column;
                }
            }
        });
    }

    private void readSpells() {
        List<CastsAs> phrases = CastsAs.in(block);
        List<PrintedList> lists = PrintedList.in(block);
        for (int i = 0; i < lists.size(); i++) {
            PrintedList list = lists.get(i);
            Draft draft = columnAt(list.at());
            phrases.stream()
                    .filter(as -> as.at() < list.at())
                    .filter(as -> list.owner().isEmpty() || as.className().equals(ClassNames.plain(list.owner())))
                    .reduce((earlier, later) -> later)
                    .ifPresent(as -> castAs(draft, as));
            list.addTo(
                    draft,
                    ClassNames.inEitherGame(ClassNames.plain(list.owner())) || draft.hasClass(list.owner())
                            ? list.owner()
                            : "");
            Figures.readChoices(
                    draft,
                    block.substring(
                            list.at(), i + 1 < lists.size() ? lists.get(i + 1).at() : block.length()));
        }
        if (lists.isEmpty() && !phrases.isEmpty()) {
            castAs(columnAt(phrases.get(0).at()), phrases.get(0));
        }
    }

    private static void castAs(Draft draft, CastsAs as) {
        if (!draft.hasClass(as.className())) {
            draft.classNamed(as.className()).addLevels(as.level());
        }
    }

    /** The creature whose subheading last came before this point; failing that, the first whose attacks include spells. */
    private Draft columnAt(int position) {
        Draft found = columns.get(firstCaster);
        boolean inProse = false;
        for (String line : block.substring(0, position).lines().toList()) {
            inProse |= line.startsWith("Abilities");
            for (Draft column : columns.subList(firstCaster, columns.size())) {
                if (inProse && Text.withoutBrackets(line).equalsIgnoreCase(Text.withoutBrackets(column.name()))) {
                    found = column;
                }
            }
        }
        return found;
    }
}
