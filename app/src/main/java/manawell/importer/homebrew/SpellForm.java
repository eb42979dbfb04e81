package manawell.importer.homebrew;

import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import manawell.importer.sheet.ClassNames;
import manawell.importer.sheet.Text;
import manawell.input.BadInput;
import manawell.input.Keywords;
import manawell.input.Typed;
import manawell.spell.CastingClass;
import manawell.spell.Catalogue;
import manawell.spell.Game;
import manawell.spell.School;
import manawell.spell.Spell;
import manawell.spell.SpellNames;

/**
 * A group's own spell as it is typed, in a form, on the command line or in a row of a spreadsheet.
 *
 * @param levels such as "Sor/Wiz 3, cleric 4"
 * @param school may be empty
 * @param castingTime such as "1 round" or "10 minutes"; empty for a standard action
 * @param scaling in {@link ScalingNotation}; "none" if it does not grow, empty if that is not known
 */
public record SpellForm(String name, String levels, String school, String castingTime, String scaling) {
    private static final Pattern LEVEL = Pattern.compile("(?<!\\d)(\\d{1,3})(?:[.,]0+\\b|st|nd|rd|th)?");
    private static final Pattern TIME =
            Pattern.compile("(\\d{1,3}) ?(r|rds?|rounds?|m|mins?|minutes?|h|hrs?|hours?)\\.?");
    private static final Pattern ACTION = Pattern.compile(
            "(?:1 |one )?(?:(?:standard|std|swift|immediate|free|move|full[- ]round)(?: action)?|action)?");
    private static final List<String> NO_SCALING = List.of("none", "no", "-", "–", "—", "n/a");

    /** The spell, or a complaint about the first field that cannot be understood. */
    public Spell toSpell() {
        String tidyName = Text.tidy(name);
        if (SpellNames.key(tidyName).isEmpty()) {
            throw new BadInput("a spell needs a name");
        }
        BadInput.inRange("the length of a spell's name", tidyName.length(), 1, Typed.NAME_LIMIT);
        String schoolName = Text.withoutBrackets(school);
        String growth = Text.tidy(scaling);
        return new Spell(
                tidyName,
                schoolName.isEmpty()
                        ? School.UNIVERSAL
                        : Text.school(schoolName).orElseGet(() -> School.parse(schoolName)),
                classLevels(),
                castingRounds(),
                Set.of(),
                NO_SCALING.contains(Text.lower(growth)) ? List.of() : ScalingNotation.parse(growth),
                !growth.isEmpty());
    }

    private Map<String, Integer> classLevels() {
        String text = Text.lower(levels);
        BadInput.inRange("the length of the levels", text.length(), 0, 1000);
        Map<String, Integer> found = new LinkedHashMap<>();
        Matcher level = LEVEL.matcher(text);
        int from = 0;
        boolean understood = true;
        while (level.find()) {
            int value = BadInput.inRange("a spell's level", Integer.parseInt(level.group(1)), 0, 9);
            String before = text.substring(from, level.start());
            List<String> classes = Text.items(before.replace(" and ", ","), ",;/|&:=");
            understood &= !classes.isEmpty() && !before.endsWith("-");
            for (String each : understood ? classes : List.<String>of()) {
                Integer earlier = found.put(className(each), value);
                if (earlier != null && earlier != value) {
                    throw new BadInput(each + " is given two levels, " + earlier + " and " + value);
                }
            }
            from = level.end();
        }
        if (found.isEmpty()
                || !understood
                || !Text.items(text.substring(from), ",;.").isEmpty()) {
            throw new BadInput(
                    "levels \"" + Text.tidy(levels) + "\": give each class and its level, like \"wizard 3, cleric 4\"");
        }
        return Collections.unmodifiableMap(found);
    }

    /** A class that the catalogue lacks may be a ruleset's own, unless it is a slip for one that it has. */
    private static String className(String written) {
        String name = ClassNames.plain(written);
        if (!ClassNames.inEitherGame(name)) {
            List<String> known = Arrays.stream(Game.values())
                    .flatMap(game -> Catalogue.of(game).classes().stream())
                    .map(CastingClass::name)
                    .distinct()
                    .toList();
            if (!name.matches("\\p{L}[\\p{L} '-]*")
                    || Keywords.hint(name, known).startsWith("; did you mean")) {
                throw Keywords.unknown("class", written, known);
            }
        }
        return name;
    }

    private int castingRounds() {
        String text = Text.lower(castingTime);
        Matcher time = TIME.matcher(text);
        if (time.matches()) {
            char unit = time.group(2).charAt(0);
            return Integer.parseInt(time.group(1)) * (unit == 'r' ? 1 : unit == 'm' ? 10 : 600);
        }
        if (!ACTION.matcher(text).matches()) {
            throw new BadInput(
                    "casting time \"" + text + "\": write it like \"standard action\", \"1 round\" or \"10 minutes\"");
        }
        return 0;
    }
}
