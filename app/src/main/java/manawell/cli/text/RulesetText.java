package manawell.cli.text;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import manawell.command.RulesetSource;
import manawell.mechanic.custom.CustomRules;
import manawell.report.LookupGrid;
import manawell.report.chart.Grid;
import manawell.ruleset.Ruleset;
import manawell.ruleset.RulesetDescription;
import manawell.ruleset.Setting;
import manawell.ruleset.formula.LookupTable;
import manawell.ruleset.yaml.YamlNode;
import manawell.ruleset.yaml.YamlReader;
import manawell.ruleset.yaml.YamlWriter;
import manawell.text.ProvisionWords;
import manawell.text.Words;
import manawell.util.Copy;

/** A ruleset, laid out to be read. */
public final class RulesetText {
    private static final int MOST_SPELLS_SHOWN = 20;

    /** The sections that are shown in other ways. */
    private static final List<String> NOT_MECHANICS = Stream.concat(
                    Stream.of("name", "title", "author", "summary", "reconstructed", "settings", "tables"),
                    new CustomRules().keys().stream())
            .toList();

    private final RulesetSource source;
    private final Map<String, String> chosen;
    private final Ruleset ruleset;

    public RulesetText(RulesetSource source, Map<String, String> chosen) {
        this.source = source;
        this.chosen = chosen;
        ruleset = Ruleset.of(source, chosen);
    }

    public static Map<String, Object> facts(Ruleset ruleset) {
        RulesetDescription about = ruleset.about();
        Map<String, Object> facts = new TreeMap<>();
        facts.put("name", ruleset.name());
        facts.put("title", about.title());
        facts.put("author", about.author());
        facts.put("summary", about.summary());
        facts.put("reconstructed", about.reconstructed());
        facts.put("settings", ruleset.settings());
        return facts;
    }

    public Map<String, Object> facts() {
        return Copy.with(facts(ruleset), "yaml", source.text());
    }

    public static void introduce(Screen screen, Ruleset ruleset) {
        RulesetDescription about = ruleset.about();
        screen.line(
                Style.BOLD.on(ruleset.name()),
                "  ",
                about.title(),
                Style.DIM.on(about.author().isEmpty() ? "" : " (" + about.author() + ")"),
                Style.WARN.on(about.reconstructed().isEmpty() ? "" : ", partly reconstructed"));
        screen.wrapped("  ", about.summary());
    }

    public void show(Screen screen) {
        introduce(screen, ruleset);
        if (!ruleset.about().reconstructed().isEmpty()) {
            screen.heading("Reconstructed, and not the author's own");
            ruleset.about().reconstructed().forEach((what, note) -> screen.wrapped("  " + what + ": ", note));
        }
        if (!ruleset.settings().isEmpty()) {
            screen.heading("Settings, for --set KEY=VALUE");
            ruleset.settings().forEach(setting -> show(screen, setting));
        }
        for (ProvisionWords.Topic topic : ProvisionWords.of(ruleset)) {
            screen.heading(topic.heading());
            topic.items().forEach(item -> screen.wrapped("  " + item.name() + ": ", item.text()));
        }
        screen.heading(chosen.isEmpty() ? "Mechanics" : "Mechanics, before the settings");
        YamlNode root = YamlReader.read(source.name(), source.text());
        Map<String, YamlNode> mechanics = new LinkedHashMap<>(root.entries());
        NOT_MECHANICS.forEach(mechanics::remove);
        int spells = root.section("spells").entries().size();
        Map<String, List<String>> alike = spells > MOST_SPELLS_SHOWN ? byFigure(root.get("spells")) : Map.of();
        if (!alike.isEmpty()) {
            mechanics.remove("spells");
        } else if (spells > MOST_SPELLS_SHOWN) {
            mechanics.put("spells", root.get("spells").withScalar(spells + " entries, which the file lists"));
        }
        YamlWriter.write(root.withMap(mechanics)).lines().forEach(line -> screen.line("  ", line));
        ruleset.tables().forEach((name, table) -> show(screen, name, table));
        alike.forEach((figure, names) -> {
            screen.heading("Spells with " + figure);
            screen.wrapped("  ", String.join("; ", names));
        });
    }

    /** The spells under the one figure that each is given, such as "ownTime: 5m"; empty if any is given more. */
    private static Map<String, List<String>> byFigure(YamlNode spells) {
        Map<String, List<String>> alike = new LinkedHashMap<>();
        for (Map.Entry<String, YamlNode> spell : spells.entries().entrySet()) {
            Map<String, YamlNode> figures = spell.getValue().entries();
            if (figures.size() != 1 || figures.values().iterator().next().scalar() == null) {
                return Map.of();
            }
            figures.forEach((name, value) -> alike.computeIfAbsent(name + ": " + value.text(), key -> new ArrayList<>())
                    .add(spell.getKey()));
        }
        return alike;
    }

    private void show(Screen screen, Setting setting) {
        String value = chosen.getOrDefault(setting.key(), setting.usual());
        String values =
                setting.choices().isEmpty() ? setting.min() + " to " + setting.max() : Words.either(setting.choices());
        screen.line(
                "  ",
                Style.ACCENT.on(setting.key() + (value.isEmpty() ? "" : "=" + value)),
                Style.DIM.on("  (" + values + ")"));
        screen.wrapped("    ", setting.label());
    }

    private static void show(Screen screen, String name, LookupTable table) {
        screen.heading("Table " + name);
        Grid grid = LookupGrid.of(name, table);
        boolean keysAcross = !table.hasColumns();
        List<List<Object>> rows = new ArrayList<>();
        rows.add(row("", grid.heads().stream().skip(1).map(head -> Style.DIM.on(keysAcross ? head + ":" : head))));
        for (List<String> cells : grid.rows()) {
            rows.add(row(
                    keysAcross ? "" : String.format("%3s:", cells.get(0)),
                    cells.stream().skip(1)));
        }
        screen.table(rows);
    }

    private static List<Object> row(String label, Stream<?> cells) {
        return Stream.<Object>concat(Stream.of(Style.DIM.on(label)), cells).toList();
    }
}
