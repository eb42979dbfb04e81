package manawell.api;

import java.io.IOException;
import java.util.Map;
import java.util.Objects;
import manawell.command.RulesetSource;
import manawell.json.Binder;
import manawell.spell.Game;
import manawell.table.Table;
import org.jspecify.annotations.Nullable;

/** The routes about campaigns as a whole, for the GM of them all. */
final class HomeRoutes {
    private HomeRoutes() {}

    private record Start(String name, RulesetSource rules, @Nullable Game game, Map<String, String> settings) {}

    private record Named(String name) {}

    private record Opened(String id, String name) {}

    static void list(Call call) {
        boolean deleted = "true".equals(call.http().queryParam("deleted"));
        call.send(
                200,
                "campaigns",
                deleted ? call.tables().deleted() : call.tables().list());
    }

    static void create(Call call) throws IOException {
        Start start = Binder.TYPED.bind(Requests.withRules(call.body()), Start.class);
        Game game = Objects.requireNonNullElse(start.game(), Game.V35);
        send(call, 201, call.tables().create(start.name(), game, start.rules(), start.settings()));
    }

    static void importCampaign(Call call) {
        send(
                call,
                201,
                call.tables()
                        .importCampaign(
                                call.http().bodyInputStream(), call.http().queryParam("name")));
    }

    static void delete(Call call) throws IOException {
        Table table = call.tables().open(name(call));
        call.tables().delete(table.name());
        send(call, 200, table);
    }

    static void restore(Call call) throws IOException {
        send(call, 200, call.tables().restore(name(call)));
    }

    private static String name(Call call) throws IOException {
        return Binder.TYPED.bind(call.body(), Named.class).name();
    }

    private static void send(Call call, int status, Table table) {
        call.send(status, "campaign", new Opened(table.id(), table.name()));
    }
}
