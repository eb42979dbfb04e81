package manawell.importer.statblock;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import manawell.importer.sheet.Draft;
import manawell.importer.sheet.Text;
import manawell.input.Keywords;
import manawell.spell.Ability;

/** The scores, Fortitude and features of a stat block, which both forms write alike. */
final class Figures {
    private static final Pattern SCORE =
            Pattern.compile("\\b(Con|Int|Wis|Cha|CON|INT|WIS|CHA):? ?(\\d{1,2})\\b(?!/|d\\d)");
    private static final Pattern ALL_SCORES =
            Pattern.compile("(?i)\\bStr:? ?[\\d—–-][^\\t]{0,30}?Dex[^\\t]{0,90}?Cha:? ?(?:\\d{1,2}|[—–-])");
    private static final Pattern FORTITUDE = Pattern.compile("(?i)\\bFort(?:itude)?:? ?([+–−-]) ?(\\d{1,2})");
    private static final Pattern BASE = Pattern.compile("(?im)^Base Statistics.*$");
    private static final Pattern FEATURE_LINE =
            Pattern.compile("(?im)^(?:Feats|SQ|Special Qualities)\\b:?(.*(?:\\n(?-i:[a-z(]).*){0,5})");
    private static final Pattern SCHOOLS =
            Pattern.compile("(?i)\\b(?:Opposition|Prohibited|Banned) Schools?[^.;\\n]{1,100}");
    private static final Pattern DOMAINS =
            Pattern.compile("(?m)(?:^|[.;] ?)(?:Deity[^.;\\n]{0,40}[.;] )?Domains?:? (?![Ss]pell)([^.;\\n]{3,200})");
    private static final Pattern METAMAGIC = Pattern.compile("\\b[A-Z][a-z]{2,12}\\sSpell(?![a-z-])");

    private Figures() {}

    /** Reads the scores and Fortitude of one column of a table; a block with one creature has only column 0. */
    static void read(Draft draft, String block, int column) {
        String printed = BASE.matcher(block).replaceAll("");
        ALL_SCORES.matcher(printed).results().skip(column).findFirst().ifPresent(line -> SCORE.matcher(line.group())
                .results()
                .forEach(score -> draft.score(ability(score), Integer.parseInt(score.group(2)))));
        FORTITUDE
                .matcher(printed)
                .results()
                .skip(column)
                .findFirst()
                .ifPresent(save -> draft.fortitude(
                        Integer.parseInt(save.group(2)) * (save.group(1).equals("+") ? 1 : -1)));
        BASE.matcher(block)
                .results()
                .flatMap(line -> SCORE.matcher(line.group()).results())
                .forEach(score -> draft.doubt(
                        Keywords.of(ability(score)),
                        "the printed score includes a passing effect; without it, it is " + score.group(2)));
        FEATURE_LINE.matcher(printed).results().forEach(line -> {
            List<String> cells = Text.items(line.group(1), "\t");
            String cell = column < cells.size() ? cells.get(column) : "";
            Text.items(cell, ",;").forEach(draft.features()::add);
            METAMAGIC.matcher(cell).results().forEach(feat -> draft.features().add(feat.group()));
        });
    }

    /** Reads the domains and schools that follow a list of spells. */
    static void readChoices(Draft draft, String text) {
        SCHOOLS.matcher(text).results().forEach(line -> draft.features().add(line.group()));
        DOMAINS.matcher(text).results().limit(2).forEach(line -> draft.features()
                .add("domains " + Text.withoutBrackets(line.group(1))));
    }

    private static Ability ability(MatchResult score) {
        return Ability.parse(score.group(1));
    }
}
