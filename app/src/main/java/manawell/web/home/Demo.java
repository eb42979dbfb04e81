package manawell.web.home;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import manawell.command.Command;
import manawell.json.Binder;
import manawell.json.Json;
import manawell.ruleset.Rulesets;
import manawell.spell.Game;
import manawell.table.Actor;
import manawell.table.Denial;
import manawell.table.Request;
import manawell.table.Table;
import manawell.table.Tables;

/** A party to look around in: casters on several rulesets, after two fights. Each line of its script is a command. */
public final class Demo {
    static final String NAME = "The Drowned Belfry";

    private Demo() {}

    public static Table create(Tables tables, String name) {
        Table table = tables.create(name, Game.V35, Rulesets.builtIn("psionic-mana"), Map.of());
        for (String line : script().lines().toList()) {
            Map<?, ?> step = new LinkedHashMap<>(Binder.object(Json.tree(line), ""));
            List<Integer> rolls = step.remove("roll") instanceof Integer roll ? List.of(roll) : List.of();
            Request request = Request.of(Actor.GM, Binder.TYPED.bind(step, Command.class))
                    .withRolls(rolls)
                    .withSeed(1L);
            Denial denial = table.run(request).denial();
            if (denial != null) {
                throw new IllegalStateException(line + ": " + denial.message());
            }
        }
        return table;
    }

    private static String script() {
        try (InputStream in = Objects.requireNonNull(Demo.class.getResourceAsStream("demo.jsonl"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
