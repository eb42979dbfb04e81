package manawell.importer.homebrew;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import manawell.importer.sheet.Text;
import manawell.input.BadInput;
import manawell.spell.Scaling;
import manawell.spell.Scaling.Rise;

/** Reads how a spell grows, as people write it: "1d6/level, max 10d6" or "1 ray (4d6) +1 per 4 levels after 3, max 3". */
public final class ScalingNotation {
    private static final int LAST_LEVEL = 100;
    private static final List<String> NUMBERS = List.of("one", "two", "three", "four", "five", "six");
    private static final Pattern CAP = Pattern.compile(
            "\\b(?:(?:up )?to a )?(?:max(?:imum)?\\b\\.?|up to|cap(?:ped)?)(?: of| at|:)? ?(?:(?:caster level|level|cl) ?(\\d{1,2})|(?:\\d{1,2}d\\d{1,3} ?\\+ ?|\\+)?(\\d{1,4})(?:d(\\d{1,3}))?)");
    private static final Pattern EACH = Pattern.compile("\\( ?(\\d{1,2}d\\d{1,3}(?: ?[+-] ?\\d{1,2})?)(?: each)? ?\\)");
    private static final Pattern GROWTH = Pattern.compile(
            "(?<![\\dd])(\\d{1,3})(?:d(\\d{1,3}))?([a-z ]*?) ?(?:/|\\bper\\b|\\bevery\\b) ?(\\d{1,2})? ?(?:caster levels?|levels?|lvls?|cl)\\b"
                    + "(?: (?:after|beyond|above|past) (?:level )?(\\d{1,2})(?:st|nd|rd|th)?)?");
    private static final Pattern START = Pattern.compile("(\\d{1,3})(?:d(\\d{1,3}))?");
    private static final Pattern STEP =
            Pattern.compile("(\\d{1,3})(?:d(\\d{1,3}))?([a-z ]*?) at (?:level |cl ?)?(\\d{1,2})(?:st|nd|rd|th)?\\b");

    private final String written;
    private String rest;
    private String fixedRoll = "";
    private int die;

    private ScalingNotation(String written) {
        this.written = written;
        rest = Text.lower(written).replaceAll("(?<![\\w])d(?=\\d)", "1d");
        for (String number : NUMBERS) {
            rest = rest.replaceAll("\\b" + number + "\\b", String.valueOf(NUMBERS.indexOf(number) + 1));
        }
    }

    /** The things that grow, which semicolons divide, the main one first. */
    public static List<Scaling> parse(String written) {
        BadInput.inRange("the length of the scaling", written.length(), 0, 500);
        return Text.items(written, ";").stream()
                .map(part -> new ScalingNotation(part).read())
                .toList();
    }

    private Scaling read() {
        String each = take(EACH).map(found -> found.group(1).replace(" ", "")).orElse("");
        boolean signed = rest.startsWith("+");
        List<Rise> amounts = new ArrayList<>();
        int every = STEP.matcher(rest).find() ? readSteps(amounts) : readGrowth(amounts);
        String what = Text.tidy(rest.replaceAll("[+,.():]|\\b(?:plus|and|then)\\b", " "));
        if (!what.matches("[\\p{L} '’-]*")) {
            throw complaint("\"" + what + "\" is not understood");
        }
        Scaling.Kind kind = kind(what, each, signed);
        return new Scaling(
                named(what, kind),
                kind,
                "",
                die,
                fixedRoll,
                each,
                amounts.get(0).amount(),
                List.copyOf(amounts.subList(1, amounts.size())),
                every);
    }

    /** Reads "2d6 at 1, 4d6 at 5". The first amount also serves the levels below it. */
    private int readSteps(List<Rise> amounts) {
        String words = "";
        for (var step = take(STEP); step.isPresent(); step = take(STEP)) {
            Rise rise = new Rise(number(step.get(), 4, 0), number(step.get(), 1, 0));
            int stepDie = number(step.get(), 2, 0);
            if (!amounts.isEmpty()) {
                Rise last = amounts.get(amounts.size() - 1);
                if (stepDie != die
                        || rise.casterLevel() <= Math.max(1, last.casterLevel())
                        || rise.amount() <= last.amount()) {
                    throw complaint("levels and amounts must rise, with one kind of die");
                }
            }
            die = stepDie;
            words = step.get().group(3).isBlank() ? words : step.get().group(3);
            amounts.add(rise);
        }
        rest = words + " " + rest;
        return 0;
    }

    private int readGrowth(List<Rise> amounts) {
        var cap = take(CAP);
        var growth = take(GROWTH).orElseThrow(() -> complaint("it does not say how much grows per level"));
        rest = rest.replaceAll("[^a-z]", "").isEmpty() ? rest + " " + growth.group(3) : rest;
        int gain = number(growth, 1, 0);
        int every = number(growth, 4, 1);
        int after = number(growth, 5, 0);
        die = number(growth, 2, 0);
        int start = readStart();
        int most = cap.map(found -> number(found, 2, Integer.MAX_VALUE)).orElse(Integer.MAX_VALUE);
        if (gain == 0 || every == 0 || most <= start) {
            throw complaint("it never grows");
        }
        if (cap.map(found -> number(found, 3, die)).orElse(die) != die) {
            throw complaint("its maximum has another kind of die");
        }
        int last = cap.map(found -> number(found, 1, LAST_LEVEL)).orElse(2 * LAST_LEVEL);
        for (int level = 1; level <= Math.max(1, last) && (cap.isPresent() || amounts.size() < 2); level++) {
            int amount = Math.min(most, start + gain * (Math.max(0, level - after) / every));
            if (amounts.isEmpty() || amount > amounts.get(amounts.size() - 1).amount()) {
                amounts.add(new Rise(level, amount));
            }
        }
        return cap.isPresent() ? 0 : every;
    }

    /** What there is before any growth: more of the same, or a roll of its own. */
    private int readStart() {
        var start = take(START);
        if (start.isEmpty()) {
            return 0;
        }
        int startDie = number(start.get(), 2, 0);
        if (startDie == die) {
            return number(start.get(), 1, 0);
        }
        fixedRoll = start.get().group();
        return 0;
    }

    private Scaling.Kind kind(String what, String each, boolean signed) {
        if (what.contains("heal") || what.contains("cure")) {
            return Scaling.Kind.HEALING;
        } else if (!each.isEmpty()) {
            return what.matches("(?:round|touch).*") ? Scaling.Kind.COUNT : Scaling.Kind.VOLLEY;
        } else if (what.matches(".*(?:bonus|temporary|resistance|reduction).*")
                || (signed && die == 0 && !what.contains("damage"))) {
            return Scaling.Kind.BONUS;
        } else if (what.matches(".*(?:hit dice|\\bhd\\b|absorbed|penalty).*")) {
            return Scaling.Kind.OTHER;
        } else if (die > 0 && !what.endsWith("s")) {
            return Scaling.Kind.DAMAGE_DICE;
        }
        return what.endsWith("s") || (fixedRoll.isEmpty() && !what.isEmpty() && !what.contains("damage"))
                ? Scaling.Kind.COUNT
                : Scaling.Kind.DAMAGE_FLAT;
    }

    private static String named(String what, Scaling.Kind kind) {
        return switch (kind) {
            case DAMAGE_DICE, DAMAGE_FLAT -> what.contains("damage") ? what : (what + " damage").strip();
            case HEALING -> what.contains(" ") ? what : "hit points healed";
            case BONUS -> what.isEmpty() ? "bonus" : what;
            case VOLLEY, COUNT ->
                what.isEmpty()
                        ? "missiles"
                        : what.endsWith("s") || what.contains("s ") ? what : what + (what.endsWith("ch") ? "es" : "s");
            case OTHER -> what;
        };
    }

    /** The first match, which is cut from what is left to read. */
    private Optional<MatchResult> take(Pattern pattern) {
        var found = pattern.matcher(rest).results().findFirst();
        found.ifPresent(match -> rest = rest.substring(0, match.start()) + " " + rest.substring(match.end()));
        return found;
    }

    private static int number(MatchResult match, int group, int otherwise) {
        return match.group(group) == null ? otherwise : Integer.parseInt(match.group(group));
    }

    private BadInput complaint(String cause) {
        return new BadInput(
                "scaling \"" + written + "\": " + cause + "; write it like \"1d6/level, max 10d6\", or \"none\"");
    }
}
