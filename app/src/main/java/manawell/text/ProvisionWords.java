package manawell.text;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import manawell.engine.CasterStats;
import manawell.engine.ClassStats;
import manawell.ruleset.Clause;
import manawell.ruleset.Provision;
import manawell.ruleset.Ruleset;
import manawell.ruleset.formula.Formula;
import manawell.ruleset.formula.FormulaReading;
import manawell.state.Time;
import manawell.util.Copy;
import manawell.util.Keyword;
import manawell.util.Keywords;
import org.jspecify.annotations.Nullable;

/** States the counters, rules, actions and options of a ruleset in sentences. */
public final class ProvisionWords {
    private static final Pattern PLAIN = Pattern.compile("\\d+|\\d*d\\d+( ?[+-] ?\\d+)?");
    private static final Pattern NEGATED = Pattern.compile("- *(\\w+|the \\w+)");

    /** What joins a list of clauses that is not simply "a, b and c". */
    private static final Map<String, String> JOINTS = Map.of("parts", "; ", "dc", " + ");

    /** The provisions under one heading. */
    public record Topic(String heading, List<Stated> items) {}

    /** One provision, or one named value or table that a provision reads. */
    public record Stated(String name, String text) {}

    private final Ruleset ruleset;
    private final @Nullable ClassStats reader;
    private final List<Provision> provisions;
    private final Map<String, String> labels = new HashMap<>();
    private final Map<String, String> terms = new LinkedHashMap<>();

    private ProvisionWords(Ruleset ruleset, @Nullable ClassStats reader) {
        this.ruleset = ruleset;
        this.reader = reader;
        provisions = ruleset.sections().values().stream()
                .flatMap(section -> section.provisions(reader).stream())
                .toList();
        provisions.forEach(provision -> labels.put(provision.word(), provision.name()));
    }

    /** All that a ruleset defines, for the GM. */
    public static List<Topic> of(Ruleset ruleset) {
        return new ProvisionWords(ruleset, null).topics();
    }

    /**
     * What a caster has, with her own figures, and then the named values and tables that are still needed to work it out. Where
     * her classes have one thing in different forms, the later ones say whose they are.
     */
    public static List<Topic> of(CasterStats caster) {
        Map<String, List<Stated>> byHeading = new LinkedHashMap<>();
        for (ClassStats each : caster.classes()) {
            for (Topic topic : new ProvisionWords(each.ruleset(), each).topics()) {
                List<Stated> items = byHeading.computeIfAbsent(topic.heading, heading -> new ArrayList<>());
                for (Stated item : Copy.except(topic.items, items::contains)) {
                    boolean again = items.stream().anyMatch(other -> other.name.equals(item.name));
                    items.add(again ? new Stated(item.name + " (" + each.name() + ")", item.text) : item);
                }
            }
        }
        return topics(byHeading);
    }

    private static List<Topic> topics(Map<String, List<Stated>> byHeading) {
        return byHeading.entrySet().stream()
                .map(topic -> new Topic(topic.getKey(), topic.getValue()))
                .toList();
    }

    private List<Topic> topics() {
        Map<String, List<Stated>> byHeading = new LinkedHashMap<>();
        Collection<Formula> price = ruleset.cost().base().terms().values();
        // A list of prices by level tells only what a fresh caster pays at the least.
        if (price.stream().anyMatch(Formula::readsPlay)) {
            String sum = price.stream().map(this::figure).collect(Collectors.joining(", plus "));
            byHeading.put("Price", List.of(new Stated("a spell", "Costs " + sum + ".")));
        }
        for (Provision provision : provisions) {
            String text = Stream.concat(
                            Stream.of(provision.about()),
                            provision.sentences().stream().map(this::say))
                    .filter(sentence -> !sentence.isEmpty())
                    .map(ProvisionWords::sentence)
                    .collect(Collectors.joining(" "));
            byHeading
                    .computeIfAbsent(Words.capital(say(provision.heading())), heading -> new ArrayList<>())
                    .add(new Stated(provision.name(), text));
        }
        terms.forEach((name, text) -> byHeading
                .computeIfAbsent("Figures", heading -> new ArrayList<>())
                .add(new Stated(name, sentence(text))));
        return topics(byHeading);
    }

    private static String sentence(String words) {
        return Words.capital(words) + (words.matches(".*[.!?]\"?") ? "" : ".");
    }

    /**
     * Besides its own facts, a phrase can use {@code units}, {@code period} for its rounds after "every", {@code amountPlain}
     * for whether its amount is a number or a roll, and {@code amountNegated} for what follows the minus of a negative one.
     */
    private String say(Clause clause) {
        Map<String, Object> facts = new HashMap<>();
        // The terms are listed in the order in which they are worded.
        new TreeMap<>(clause.facts()).forEach((name, fact) -> facts.put(name, worded(name, fact)));
        String amount = String.valueOf(facts.get("amount"));
        Matcher negated = NEGATED.matcher(amount);
        facts.put("amountPlain", PLAIN.matcher(amount).matches());
        facts.put("amountNegated", negated.matches() ? negated.group(1) : "");
        facts.put("units", Words.unit(amount.equals("1") ? 1 : 2, ruleset.pool().unit()));
        if (facts.get("rounds") instanceof Integer rounds) {
            facts.put("period", Times.span(rounds).replaceFirst("^1 (\\w+)$", "$1"));
        }
        return new Sentences(null, facts).say(Phrasebook.PHRASES, "says." + clause.key());
    }

    private Object worded(String name, Object fact) {
        if (fact instanceof Clause clause) {
            return say(clause);
        } else if (fact instanceof Formula formula) {
            return name.equals("test") ? spelt(formula) : name.equals("time") ? time(formula) : figure(formula);
        } else if (fact instanceof List<?> items) {
            List<String> texts =
                    items.stream().map(item -> worded(name, item).toString()).toList();
            return JOINTS.containsKey(name) ? String.join(JOINTS.get(name), texts) : texts;
        }
        return fact instanceof Keyword keyword
                ? keyword.key()
                : fact instanceof Enum<?> constant ? Keywords.of(constant) : fact;
    }

    private String time(Formula formula) {
        String figure = figure(formula);
        if (!figure.matches("\\d{1,6}|(\\d{1,3}[rmhd])+")) {
            return PLAIN.matcher(figure).matches() ? figure + " rounds" : "rounds equal to " + figure;
        }
        int rounds = figure.matches("\\d+") ? Integer.parseInt(figure) : Time.parseOrZero(figure);
        return rounds == 0 ? "0" : Times.span(rounds);
    }

    /** A formula that only names the spell's level is clearer as it stands than as a list. */
    private String figure(Formula formula) {
        if (reader == null) {
            return spelt(formula);
        }
        Optional<String> figure = FormulaReading.figure(formula, reader);
        if (figure.isPresent()) {
            return figure.get();
        }
        Map<Integer, String> byLevel =
                formula.text().matches("[sl\\d +*-]*") ? Map.of() : FormulaReading.byLevel(formula, reader);
        return byLevel.isEmpty() ? spelt(formula) : FormulaWords.byLevel(byLevel);
    }

    private String spelt(Formula formula) {
        if (reader != null) {
            ruleset.tables().forEach((name, table) -> {
                if (formula.reads(name)) {
                    terms.put(name, FormulaWords.of(table));
                }
            });
            FormulaReading.values(formula, reader).forEach((name, value) -> {
                if (formula.reads(name) && !terms.containsKey(name)) {
                    terms.put(name, figure(value));
                }
            });
        }
        return FormulaWords.spoken(formula, labels);
    }
}
