package manawell.importer.sheet;

import java.util.List;
import java.util.regex.Pattern;

/**
 * A monster's casting, as prose gives it: "casts spells as a 7th-level druid".
 *
 * @param at where the phrase stands in the text
 */
public record CastsAs(String className, int level, int at) {
    private static final Pattern PHRASE =
            Pattern.compile("(?i)(?:\\bspells\\b[^.\\n]{0,60}? as(?: an?)?|\\b(?:was|is) an?) "
                    + "(\\d{1,2})(?:st|nd|rd|th)[- ]level ([a-z]{3,20}?)s?\\b");

    public static List<CastsAs> in(String text) {
        return PHRASE.matcher(text)
                .results()
                .filter(phrase -> ClassNames.inEitherGame(ClassNames.plain(phrase.group(2))))
                .map(phrase -> new CastsAs(
                        ClassNames.plain(phrase.group(2)), Integer.parseInt(phrase.group(1)), phrase.start()))
                .toList();
    }
}
