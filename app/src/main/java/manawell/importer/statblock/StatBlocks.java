package manawell.importer.statblock;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import manawell.importer.sheet.Draft;
import manawell.importer.sheet.Limits;

/** Reads pasted stat blocks, one or many. */
public final class StatBlocks {
    private static final Pattern SIGNS =
            Pattern.compile("(?i)\\bStr:? ?[\\d—–-][^\\n]{0,30}Dex|(?:Spells|Extracts) (?:Known|Prepared)");
    private static final Pattern GAPS = Pattern.compile("[\\p{Zs}\\u200B]+");
    private static final Pattern MARKUP = Pattern.compile("(?m)\\*\\*|^#{1,6} |^> |\\[/?[bi]\\]|\\u00AD");
    private static final Pattern RULE = Pattern.compile("[-=_—–~*]*");
    private static final Pattern INITIATIVE = Pattern.compile("(?i)^Init:? ?[+–−\\d-]|; Init [+–−-]");
    private static final Pattern RATING = Pattern.compile("\\bCR:? ?\\d");
    private static final Pattern SIZE =
            Pattern.compile("(?i)(?:Size/Type|Fine|Diminutive|Tiny|Small|Medium|Large|Huge|Gargantuan|Colossal)\\b");
    private static final int LONGEST_HEAD = 12;

    private StatBlocks() {}

    public static boolean recognises(String text) {
        return SIGNS.matcher(GAPS.matcher(MARKUP.matcher(text).replaceAll("")).replaceAll(" "))
                .find();
    }

    public static List<Draft> read(String text) {
        List<String> lines = MARKUP.matcher(text)
                .replaceAll("")
                .lines()
                .map(line -> GAPS.matcher(line).replaceAll(" ").strip())
                .filter(line -> !RULE.matcher(line).matches())
                .toList();
        NavigableMap<Integer, Boolean> tableByStart = new TreeMap<>();
        int earliest = 0;
        for (int i = 0; i < lines.size(); i++) {
            Limits.checkCount("letters on one line", lines.get(i).length(), Limits.LINE);
            Limits.checkCount("characters", tableByStart.size(), Limits.CHARACTERS);
            boolean table = lines.get(i).regionMatches(true, 0, "Hit Dice:", 0, 9)
                    || lines.get(i).startsWith("Hit Dice\t");
            if (table || INITIATIVE.matcher(lines.get(i)).find()) {
                tableByStart.put(table ? tableStart(lines, i, earliest) : lineStart(lines, i, earliest), table);
                earliest = i + 1;
            }
        }
        if (tableByStart.isEmpty()) {
            tableByStart.put(0, false);
        }
        List<Draft> drafts = new ArrayList<>();
        tableByStart.forEach((start, table) -> {
            int end = Objects.requireNonNullElse(tableByStart.higherKey(start), lines.size());
            String block = String.join("\n", lines.subList(start, end));
            Limits.checkCount("letters in one stat block", block.length(), Limits.STAT_BLOCK);
            drafts.addAll(table ? TableBlock.read(block) : List.of(LineBlock.read(block)));
        });
        return drafts;
    }

    /** The names stand above the row of sizes, which stands above the Hit Dice. */
    private static int tableStart(List<String> lines, int hitDice, int earliest) {
        boolean sized = hitDice > 0 && SIZE.matcher(lines.get(hitDice - 1)).lookingAt();
        return Math.max(earliest, hitDice - (sized ? 2 : 1));
    }

    /** The name stands on the line of the challenge rating, or just above it. */
    private static int lineStart(List<String> lines, int initiative, int earliest) {
        for (int i = initiative; i >= Math.max(earliest, initiative - LONGEST_HEAD); i--) {
            Matcher rating = RATING.matcher(lines.get(i));
            if (rating.find()) {
                return Math.max(earliest, rating.start() == 0 ? i - 1 : i);
            }
        }
        boolean first = earliest == 0 && initiative <= LONGEST_HEAD;
        return first ? 0 : Math.max(earliest, initiative - 3);
    }
}
