package manawell.lab;

import manawell.input.Keywords;

/** How a caster chooses her spell each round. */
public enum Plan {
    /** Her highest spell level, rolling any save; she passes when it is refused. */
    TOP,
    /** The highest level that is not refused. */
    GREEDY,
    /** Whatever gives the most expected spell levels over the day. */
    BEST,
    /** The same, among plays that can never leave her fatigued or worse. */
    SAFE;

    public static Plan parse(String typed) {
        return Keywords.parse(Plan.class, "plan", typed);
    }
}
