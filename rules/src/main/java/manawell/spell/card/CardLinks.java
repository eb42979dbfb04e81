package manawell.spell.card;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import manawell.spell.Game;

/** The addresses of the public pages that describe spells. */
final class CardLinks {
    private static final String SRD = "https://www.d20srd.org/srd/";

    private CardLinks() {}

    /** The address that follows from a spell's name. */
    static String usual(Game game, String name) {
        return switch (game) {
            case V35 -> SRD + "spells/" + camelCase(name) + ".htm";
            case PF1 -> "https://aonprd.com/SpellDisplay.aspx?ItemName=" + encoded(name);
        };
    }

    /** The address that a card's {@code link} line gives instead. */
    static String read(Game game, String name, List<String> cells) {
        return switch (cells.get(1)) {
            case "page" -> usual(game, cells.get(2));
            case "path" -> SRD + cells.get(2);
            case "search" -> "https://www.d20pfsrd.com/?s=" + encoded(name);
            default -> throw new IllegalArgumentException("unknown link " + cells);
        };
    }

    private static String camelCase(String name) {
        StringBuilder joined = new StringBuilder();
        for (String word : name.replace("'", "").split("[^A-Za-z]+", -1)) {
            if (joined.isEmpty() || word.isEmpty()) {
                joined.append(word.toLowerCase(Locale.ROOT));
            } else {
                joined.append(Character.toUpperCase(word.charAt(0))).append(word, 1, word.length());
            }
        }
        return joined.toString();
    }

    private static String encoded(String name) {
        StringBuilder encoded = new StringBuilder();
        for (byte each : name.getBytes(StandardCharsets.UTF_8)) {
            boolean plain = each > 0 && (Character.isLetterOrDigit(each) || each == '-');
            encoded.append(plain ? (char) each : "%%%02X".formatted(each & 0xff));
        }
        return encoded.toString();
    }
}
