package manawell.extras;

import java.util.Arrays;
import java.util.List;
import manawell.formula.Vocabulary;
import manawell.value.Copy;
import manawell.yaml.Node;
import org.jspecify.annotations.Nullable;

/** The mechanics that a ruleset switches on by having their section. */
public record Extras(
        @Nullable LineRules lines,
        @Nullable WellRules wells,
        @Nullable BloodRules bloodpower,
        @Nullable DrainRules drain,
        @Nullable SpamRules spam) {

    /** The sections that move mana in or out, and so need a pool of points. */
    public static final List<String> NEEDING_POINTS = List.of("lines", "wells", "bloodpower", "drain");

    /** The names of the sections that are switched on. */
    public List<String> names() {
        List<@Nullable Object> sections = Arrays.asList(lines, wells, bloodpower, drain, spam);
        List<String> names = Copy.plus(NEEDING_POINTS, "spam");
        return Copy.except(names, name -> sections.get(names.indexOf(name)) == null);
    }

    public static Extras read(Node root, Vocabulary words) {
        return new Extras(
                root.find("lines").map(node -> LineRules.read(node, words)).orElse(null),
                root.find("wells").map(node -> WellRules.read(node, words)).orElse(null),
                root.find("bloodpower")
                        .map(node -> BloodRules.read(node, words))
                        .orElse(null),
                root.find("drain").map(node -> DrainRules.read(node, words)).orElse(null),
                root.find("spam").map(node -> SpamRules.read(node, words)).orElse(null));
    }
}
