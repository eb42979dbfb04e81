package manawell.spell;

import java.util.List;

/**
 * A class's spells by class level and spell level. The last row serves all later levels.
 *
 * @param rows one per class level from 1, each with a cell per spell level from 0; short rows end in {@link #NONE}
 */
public record LevelTable(List<List<Integer>> rows) {
    /** A cell with no entry, as against 0, which means bonus spells only. */
    public static final int NONE = -1;

    public static final LevelTable EMPTY = new LevelTable(List.of());

    public int at(int classLevel, int spellLevel) {
        if (rows.isEmpty() || classLevel < 1) {
            return NONE;
        }
        List<Integer> row = rows.get(Math.min(classLevel, rows.size()) - 1);
        return spellLevel < row.size() ? row.get(spellLevel) : NONE;
    }
}
