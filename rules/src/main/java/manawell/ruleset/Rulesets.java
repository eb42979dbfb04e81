package manawell.ruleset;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import manawell.command.RulesetSource;
import manawell.input.Keywords;
import manawell.value.Copy;
import manawell.yaml.Node;
import manawell.yaml.Patch;
import manawell.yaml.YamlReader;
import manawell.yaml.YamlWriter;

/** The built-in rulesets, and the loader that reads them and users' files alike. */
public final class Rulesets {
    public static final List<String> BUILT_IN = List.of(
            "strain",
            "yagura",
            "mana-points",
            "psionic-mana",
            "arcane-accumulation",
            "spell-points",
            "vitalizing",
            "slots");

    /** The longest chain of {@code extends}. */
    private static final int CHAIN_LIMIT = 10;

    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N} ._'-]{0,59}");

    /** Finds the files that a ruleset names in {@code extends} or {@code borrows}. This module reads none itself. */
    @FunctionalInterface
    public interface Parents {
        /** Allows only built-in rulesets, as for a ruleset that comes from a page. */
        Parents NONE = (name, namedIn) -> Optional.empty();

        /** The file called {@code name}, as seen from the file {@code namedIn}. */
        Optional<File> find(String name, String namedIn);
    }

    /** A ruleset file's name, as complaints should give it, and its text. */
    public record File(String name, String text) {}

    private Rulesets() {}

    static String builtInName(String typed) {
        String name = Keywords.fold(typed);
        if (!BUILT_IN.contains(name)) {
            throw Keywords.unknown("ruleset", typed, BUILT_IN);
        }
        return name;
    }

    /** A built-in ruleset's file as it is written, comments and all. */
    public static String builtInText(String name) {
        try (InputStream in = Rulesets.class.getResourceAsStream(builtInName(name) + ".yaml")) {
            return new String(Objects.requireNonNull(in).readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static RulesetSource builtIn(String typed) {
        String name = builtInName(typed);
        File file = new File(name, builtInText(name));
        return new RulesetSource(name, YamlWriter.write(merged(file, Parents.NONE, List.of())));
    }

    /** Reads a user's file, merges in what it builds on, and checks it with its settings as they usually stand. */
    public static RulesetSource resolve(String file, String text, Parents parents) {
        return resolve(file, text, parents, ruleset -> {});
    }

    /** The same, with a further check whose complaints then name the lines of the user's files. */
    public static RulesetSource resolve(String file, String text, Parents parents, Consumer<Ruleset> check) {
        Node root = merged(new File(file, text), parents, List.of());
        Node name = root.find("name").orElseGet(() -> root.withScalar(file.replaceAll("^.*[/\\\\]|\\.[^.]*$", "")));
        if (!NAME.matcher(name.text()).matches()) {
            throw name.fault(
                    "expected a name of up to 60 letters, digits, spaces and dashes, found \"" + name.text() + "\"");
        }
        Ruleset ruleset = new Ruleset(name.text(), root, Map.of());
        ruleset.classes().check();
        check.accept(ruleset);
        root.section("settings").entries().forEach((key, node) -> {
            if (node.file().equals(file)) {
                Setting setting = ruleset.setting(key).orElseThrow();
                (setting.choices().isEmpty() ? List.of(String.valueOf(setting.max())) : setting.choices())
                        .forEach(value -> new Ruleset(name.text(), root, Map.of(key, value))
                                .classes()
                                .check());
            }
        });
        return new RulesetSource(name.text(), YamlWriter.write(root));
    }

    private static Node merged(File file, Parents parents, List<String> chain) {
        Node own = YamlReader.read(file.name(), file.text());
        own.only(Stream.concat(Stream.of("extends", "borrows"), Arrays.stream(Ruleset.KEYS))
                .toArray(String[]::new));
        List<String> longer = Copy.plus(chain, file.name());
        Map<String, Node> base = new LinkedHashMap<>();
        own.find("extends")
                .ifPresent(
                        name -> base.putAll(parent(name, file, parents, longer).entries()));
        base.keySet().removeAll(List.of("name", "title", "author"));
        base.computeIfPresent(
                "classes",
                (key, classes) ->
                        without(classes, own.section("values").entries().keySet()));
        own.section("borrows").entries().forEach((section, name) -> {
            if (!Rulesets.BUILT_IN.contains(name.text())) {
                throw name.fault(Keywords.unknown("built-in ruleset", name.text(), BUILT_IN)
                        .getMessage());
            }
            Node lender = parent(name, file, parents, longer);
            base.put(
                    section,
                    lender.find(section)
                            .orElseThrow(() -> name.fault(name.text() + " has no such section"
                                    + Keywords.hint(section, lender.entries().keySet()))));
        });
        Node patch = own.withMap(Copy.without(Copy.without(Objects.requireNonNull(own.map()), "extends"), "borrows"));
        Node root = Patch.strictly(own.withMap(base), patch);
        if (own.find("extends").isPresent()) {
            Misspellings.check(own, own.withMap(base), root);
        }
        return root;
    }

    /** A value that a house rule sets holds for every class, so the inherited classes lose their own of that name. */
    private static Node without(Node classes, Set<String> values) {
        Map<String, Node> entries = classes.entries();
        entries.replaceAll((name, entry) -> entry.find("values")
                .map(own -> {
                    Map<String, Node> kept = own.entries();
                    kept.keySet().removeAll(values);
                    return entry.withMap(Copy.with(entry.entries(), "values", own.withMap(kept)));
                })
                .orElse(entry));
        return classes.withMap(entries);
    }

    private static Node parent(Node name, File child, Parents parents, List<String> chain) {
        String wanted = name.text();
        boolean builtIn = BUILT_IN.contains(Keywords.fold(wanted));
        File file = builtIn
                ? new File(Keywords.fold(wanted) + " (built in)", builtInText(wanted))
                : parents.find(wanted, child.name())
                        .orElseThrow(() -> name.fault(
                                Keywords.unknown("ruleset", wanted, BUILT_IN).getMessage()));
        if (chain.contains(file.name()) || chain.size() >= CHAIN_LIMIT) {
            throw name.fault(
                    chain.contains(file.name())
                            ? "these rulesets extend each other in a loop: " + String.join(", ", chain)
                            : "a chain of extends can have at most " + CHAIN_LIMIT + " files");
        }
        return merged(file, parents, chain);
    }
}
