package manawell.web.site;

import manawell.table.Table;

/** A campaign that one player keeps for her own character, because her GM runs no software. */
public final class Alone {
    private static final String SHELF = "pages";
    private static final String KEY = "solo";

    private Alone() {}

    public static void mark(Table table) {
        table.drawer().put(SHELF, KEY, "yes");
    }

    public static boolean is(Table table) {
        return table.drawer().get(SHELF, KEY).isPresent();
    }
}
