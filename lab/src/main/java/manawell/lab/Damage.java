package manawell.lab;

import java.util.List;
import manawell.casting.Quote;
import manawell.spell.Scaling;
import manawell.spell.Spell;
import org.jspecify.annotations.Nullable;

/** The mean damage of one spell to one target that is hit and fails its save. */
final class Damage {
    private Damage() {}

    /** Null for a spell that deals none, or none that is on record. */
    static @Nullable Double mean(Quote quote) {
        Spell spell = quote.spell();
        List<String> effects = quote.purchase().effects();
        for (int i = 0; spell != null && i < Math.min(spell.scaling().size(), effects.size()); i++) {
            Scaling row = spell.scaling().get(i);
            String amount = effects.get(i).split(" ", 2)[0];
            if (row.kind() == Scaling.Kind.VOLLEY) {
                return Integer.parseInt(amount) * mean(row.each(), quote.metamagic());
            }
            if (row.kind() == Scaling.Kind.DAMAGE_DICE || row.kind() == Scaling.Kind.DAMAGE_FLAT) {
                return mean(amount, quote.metamagic());
            }
        }
        return null;
    }

    /** Of a sum such as {@code 2d8+5}. Empower adds half of a roll, here unrounded, and nothing to a fixed amount. */
    private static double mean(String sum, List<String> metamagic) {
        double mean = 0;
        double most = 0;
        for (String term : sum.split("\\+", -1)) {
            String[] dice = term.split("d", -1);
            double count = Integer.parseInt(dice[0]);
            int sides = dice.length == 1 ? 1 : Integer.parseInt(dice[1]);
            mean += count * (sides + 1) / 2;
            most += count * sides;
        }
        boolean empowered = metamagic.contains("empower") && sum.contains("d");
        return (metamagic.contains("maximize") ? most : mean) + (empowered ? mean / 2 : 0);
    }
}
