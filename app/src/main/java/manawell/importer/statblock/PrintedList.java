package manawell.importer.statblock;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import manawell.importer.sheet.Draft;
import manawell.importer.sheet.Limits;
import manawell.importer.sheet.ListedSpell;
import manawell.importer.sheet.Text;

/**
 * One list of spells in a stat block, under a heading such as "Cleric Spells Prepared (CL 5th)".
 *
 * @param owner the class that the heading names; may be empty
 * @param details what the heading has in brackets
 * @param at where the heading stands in the block
 */
record PrintedList(String owner, boolean prepared, String details, List<ListedSpell> spells, int at) {
    private static final Pattern HEADING = Pattern.compile(
            "(?im)(?:^|(?<=[.:;]))[ \\t]?(?:Typical )?([a-z][a-z ()'-]{0,50}? )??(?:Spells|Extracts) (Known|Prepared)\\b[ \\t]*(?:\\(([^)]{0,200})\\))?");
    private static final Pattern LEVEL = Pattern.compile(
            "(?i)(?:^|[;:.\\n])\\s{0,9}(?:level )?(\\d{1,2})(?:st|nd|rd|th)?(?:[- ]level)? ?(?:\\([^()]{0,40}\\))? ?(?:[—–:]|-{1,2})");
    private static final Pattern CASTER_LEVEL = Pattern.compile("(?i)\\b(?:CL|caster level) ?(\\d{1,2})");
    private static final Pattern CONCENTRATION = Pattern.compile("(?i)concentration ?\\+ ?(\\d{1,2})");
    private static final Pattern TRAILER =
            Pattern.compile("(?i:greater|lesser|mass|communal)D?\\b[^a-z]*|[A-Z]{1,4}(?: \\(.*)?");
    private static final Pattern OPEN_SLOT =
            Pattern.compile("(?i).*\\b(?:open|empty|unprepared) slots?\\b.*|(?:none|any|all|\\d+ more)\\b.*");

    static List<PrintedList> in(String block) {
        List<PrintedList> lists = new ArrayList<>();
        Matcher heading = HEADING.matcher(block);
        int headings = 0;
        while (heading.find()) {
            Limits.checkCount("spell lists in one stat block", ++headings, Limits.CLASSES);
            List<ListedSpell> spells = spells(body(block, heading.end()));
            if (!spells.isEmpty()) {
                lists.add(new PrintedList(
                        Text.tidy(Objects.requireNonNullElse(heading.group(1), "")),
                        heading.group(2).equalsIgnoreCase("prepared"),
                        Objects.requireNonNullElse(heading.group(3), ""),
                        spells,
                        heading.start()));
            }
        }
        return lists;
    }

    /** Adds the list to a class, or to whichever fits if {@code className} is empty. */
    void addTo(Draft draft, String className) {
        Matcher casterLevel = CASTER_LEVEL.matcher(details);
        draft.castsAt(className, casterLevel.find() ? Integer.parseInt(casterLevel.group(1)) : 0);
        Matcher concentration = CONCENTRATION.matcher(details);
        if (concentration.find()) {
            draft.concentration(Integer.parseInt(concentration.group(1)));
        }
        spells.forEach(spell -> draft.list(className, spell, prepared));
    }

    /** The lines that start a spell level, with those that only continue a wrapped line joined to them. */
    private static String body(String block, int from) {
        StringBuilder body = new StringBuilder();
        Iterator<String> lines = block.substring(from).lines().iterator();
        String last = lines.hasNext() ? lines.next() : "";
        body.append(last);
        while (lines.hasNext()) {
            String line = lines.next();
            if (LEVEL.matcher(line).lookingAt()) {
                body.append('\n').append(line);
            } else if (continues(last, line)) {
                body.append(' ').append(line);
            } else {
                break;
            }
            Limits.checkCount("letters in one spell list", body.length(), Limits.LINE);
            last = line;
        }
        return body.toString();
    }

    private static boolean continues(String last, String line) {
        return !last.endsWith(".")
                && !line.isEmpty()
                && (last.endsWith(",")
                        || last.endsWith("—")
                        || last.lastIndexOf('(') > last.lastIndexOf(')')
                        || Character.isLowerCase(line.charAt(0))
                        || line.startsWith("(")
                        || line.matches("[IVX]{1,4}D?(?:[,;.]| \\(|$).*"));
    }

    private static List<ListedSpell> spells(String body) {
        List<ListedSpell> spells = new ArrayList<>();
        Matcher marker = LEVEL.matcher(body);
        boolean found = marker.find();
        while (found) {
            int level = Integer.parseInt(marker.group(1));
            int start = marker.end();
            found = marker.find();
            String line = body.substring(start, found ? marker.start() : body.length());
            List<String> names = new ArrayList<>();
            for (String item :
                    Text.items(Text.items(line, ".;").stream().findFirst().orElse(""), ",")) {
                if (!names.isEmpty() && TRAILER.matcher(item).matches()) {
                    names.add(names.remove(names.size() - 1) + " " + item);
                } else if (!OPEN_SLOT.matcher(item).matches()) {
                    names.add(item);
                }
            }
            names.forEach(name -> spells.add(ListedSpell.of(name, level)));
        }
        return spells;
    }
}
