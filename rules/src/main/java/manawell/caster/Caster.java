package manawell.caster;

import java.util.Map;

/**
 * A character who casts.
 *
 * @param lists her spell lists, by class
 */
public record Caster(Sheet sheet, Map<String, SpellList> lists, CasterState state) {

    public String name() {
        return sheet.name();
    }

    public SpellList listOf(String castingClass) {
        return lists.getOrDefault(castingClass, SpellList.EMPTY);
    }
}
