package manawell.importer.foundry;

import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import manawell.ruleset.formula.FormulaContext;
import manawell.spell.SpellNames;
import manawell.util.BadInput;

/** A spellbook's formula for what is added to a level, such as {@code @classes.loremaster.level - 1}. */
final class LevelFormula {
    private static final Pattern CLASS_LEVEL = Pattern.compile("@classes\\.(\\w{1,60})\\.level\\b");
    private static final Pattern LABEL = Pattern.compile("\\[[^\\[\\]]{0,60}\\]");
    private static final Pattern ARITHMETIC = Pattern.compile("(?:[-+*/(), \\d]|floor|ceil|min|max){1,200}");

    private LevelFormula() {}

    /** Its value, which is 0 if it is blank; empty if it needs more than arithmetic on the caster's class levels. */
    static OptionalInt value(String formula, Map<String, Integer> levelByTag) {
        if (formula.isBlank()) {
            return OptionalInt.of(0);
        }
        String numbers = CLASS_LEVEL
                .matcher(LABEL.matcher(formula).replaceAll(""))
                .replaceAll(found -> String.valueOf(levelByTag.get(SpellNames.key(found.group(1)))));
        if (!ARITHMETIC.matcher(numbers).matches()) {
            return OptionalInt.empty();
        }
        try {
            return OptionalInt.of(
                    FormulaContext.function("the formula", numbers, "level").applyAsInt(0));
        } catch (BadInput notArithmetic) {
            return OptionalInt.empty();
        }
    }
}
