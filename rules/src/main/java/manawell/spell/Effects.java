package manawell.spell;

import java.util.List;

/** What a spell gives at a caster level, in words. */
public final class Effects {
    private Effects() {}

    /** The amount alone, with no spaces: "7d6", "4", "+5" or "1d8+5". */
    public static String amount(Scaling row, int casterLevel) {
        int amount = row.amountAt(casterLevel);
        String grown = row.die() > 0 ? amount + "d" + row.die() : String.valueOf(amount);
        if (!row.fixedRoll().isEmpty()) {
            return amount == 0 ? row.fixedRoll() : row.fixedRoll() + "+" + grown;
        }
        return row.kind() == Scaling.Kind.BONUS && row.die() == 0 ? "+" + grown : grown;
    }

    /** The amount, then what it is: "7d6 damage" or "4 missiles (1d4+1 each)". */
    public static String describe(Scaling row, int casterLevel) {
        String amount = amount(row, casterLevel);
        boolean one = amount.equals("1");
        return amount + " " + (one ? singular(row.what()) : row.what())
                + (row.each().isEmpty() ? "" : " (" + row.each() + (one ? ")" : " each)"))
                + (row.against().isEmpty() ? "" : " (" + row.against() + ")");
    }

    /** Makes the first plural word singular: "rounds of damage" gives "round of damage". */
    private static String singular(String what) {
        List<String> words = DataFile.split(what.replace("Hit Dice", "Hit Die"), ' ');
        for (int i = 0; i < words.size(); i++) {
            String word = words.get(i);
            if (word.endsWith("s") && !word.endsWith("ss") && !word.endsWith("us")) {
                boolean endsInEs = word.endsWith("ches") || word.endsWith("shes") || word.endsWith("sses");
                words.set(i, word.substring(0, word.length() - (endsInEs ? 2 : 1)));
                break;
            }
        }
        return String.join(" ", words);
    }
}
