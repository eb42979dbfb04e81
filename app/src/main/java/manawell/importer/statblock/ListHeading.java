package manawell.importer.statblock;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import manawell.importer.sheet.ClassNames;
import manawell.importer.sheet.ImportLimits;
import manawell.importer.sheet.Text;

/**
 * The heading of a list of spells, such as "Cleric Spells Prepared" or "Spell Book:".
 *
 * @param owner the class that it names; may be empty
 * @param certain whether these words are always a heading, so that finding no spells under them is a doubt
 */
record ListHeading(String owner, String words, boolean certain, int start, int end) {
    private static final Pattern WORDS = Pattern.compile("(?i)\\b(?:"
            + "(?<listed>(?:Spells|Extracts|Formulae|Powers)\\s(?:Known|Prepared|Memori[sz]ed)"
            + "|(?:Known|Prepared|Memori[sz]ed)\\s(?:Spells|Extracts))\\b"
            + "|(?:(?<book>(?:Spell|Formula)\\s?book)|Spell\\slist|Spells)(?=\\s?[:\\n(]))");
    private static final Pattern WORDS_BEFORE =
            Pattern.compile("(?:\\p{L}[\\p{L}'’-]{0,30}+\\s(?:\\([^()]{1,60}+\\)\\s)?){1,4}$");
    private static final Pattern NO_CLASS = Pattern.compile(
            "(?i)typical|arcane|divine|domain|bonus|other|additional|default|daily|current|my|her|his|mythic|racial|offense|level");
    private static final int LONGEST_OWNER = 120;

    static List<ListHeading> in(String block, List<Head.Written> classes) {
        List<ListHeading> headings = new ArrayList<>();
        Matcher words = WORDS.matcher(Layout.withoutBaseStatistics(block));
        while (words.find()) {
            int at = words.start();
            boolean colon = block.startsWith(":", words.end());
            boolean capital = Character.isUpperCase(block.charAt(at));
            boolean listed = words.group("listed") != null;
            boolean levelled = listed && ListedLevels.begins(block, words.end());
            if (!capital && !colon && !levelled) {
                continue;
            }
            Optional<MatchResult> owner = owner(block, at, classes);
            int start = owner.map(MatchResult::start).orElse(at);
            boolean startsLine = start == Layout.lineStart(block, at);
            // Prose has these words too. A heading shows itself by a capital, a colon or the start of a line.
            boolean set = (capital && (listed || colon || startsLine)) || (colon && startsLine);
            if (set || levelled) {
                ImportLimits.checkCount("spell lists in one stat block", headings.size() + 1, ImportLimits.CLASSES);
                headings.add(new ListHeading(
                        owner.map(found -> Text.tidy(found.group())).orElse(""),
                        Text.tidy(words.group()),
                        set && (listed || (colon && words.group("book") != null)),
                        start,
                        words.end()));
            }
        }
        return headings;
    }

    boolean prepared() {
        return Text.lower(words).matches(".*(?:prepared|memori).*");
    }

    /**
     * The longest run of words before the heading that is a class: a known one, one of the caster's, or, if nothing else
     * stands on the line, any that is not her own name.
     */
    private static Optional<MatchResult> owner(String block, int at, List<Head.Written> classes) {
        Matcher before = WORDS_BEFORE.matcher(block);
        int line = Layout.lineStart(block, at);
        Optional<MatchResult> alone = Optional.empty();
        for (int from = Math.max(0, at - LONGEST_OWNER); from < at; from++) {
            if ((from > 0 && !Character.isWhitespace(block.charAt(from - 1)))
                    || !before.region(from, at).matches()
                    || (from < line
                            && (line == at ? !mayWrap(block, from) : !Character.isUpperCase(block.charAt(from))))) {
                continue;
            }
            String name = ClassNames.meant(before.group());
            boolean isOwnClass = Character.isUpperCase(block.charAt(from))
                    && classes.stream()
                            .anyMatch(each -> ClassNames.plain(each.phrase()).endsWith(" " + name));
            if (isOwnClass || (ClassNames.isFamiliar(name) && !ClassNames.isCreatureType(name))) {
                return Optional.of(before.toMatchResult());
            }
            if (from == line
                    && Character.isUpperCase(block.charAt(from))
                    && !NO_CLASS.matcher(name).find()
                    && !Text.lower(block.substring(0, Layout.lineEnd(block, 0))).contains(name)) {
                alone = Optional.of(before.toMatchResult());
            }
        }
        return alone;
    }

    /** A class that ends the line above belongs to the heading, unless it is the value of a field there. */
    private static boolean mayWrap(String block, int from) {
        return Character.isUpperCase(block.charAt(from)) && !block.startsWith(":", from - 2);
    }
}
