package manawell.cli;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;
import manawell.command.RulesetSource;
import manawell.json.Json;
import manawell.spell.Game;
import manawell.store.Listing;
import manawell.table.Actor;
import manawell.table.Table;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Whole campaigns. */
final class CampaignVerbs {
    private CampaignVerbs() {}

    /** A command that begins with a campaign's name. */
    abstract static class ForCampaign implements Verb {
        @Parameters(index = "0", paramLabel = "CAMPAIGN", description = "The campaign's name.")
        String name = "";
    }

    @Command(
            header = "Starts a campaign, and makes it the current one.",
            footer = {
                "manawell new Greyfen --rules strain",
                "manawell new Saltmarsh --rules psionic-mana --game pf1 --set spam=on"
            })
    static final class New extends ForCampaign {
        @Option(
                names = "--rules",
                required = true,
                paramLabel = "RULESET",
                description = "A name from \"rules list\", or a house-rule file.")
        String rules = "";

        @Option(names = "--game", paramLabel = "GAME", description = "3.5 (the default) or pf1.")
        String game = "3.5";

        @Mixin
        Settings settings = new Settings();

        @Override
        public int run(Session session) throws IOException {
            RulesetSource source = RulesetFiles.load(session, rules);
            Table table = session.tables().create(name, Game.parse(game), source, settings.map());
            session.shell().home().use(table);
            return session.show(table, table.opening());
        }
    }

    @Command(header = "Lists the campaigns.", footer = "manawell campaigns --deleted")
    static final class Campaigns implements Verb {
        @Option(names = "--deleted", description = "Lists those that \"restore\" can bring back.")
        boolean deleted;

        @Override
        public int run(Session session) {
            List<Listing> all =
                    deleted ? session.tables().deleted() : session.tables().list();
            DateTimeFormatter when =
                    DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm").withZone(ZoneId.systemDefault());
            return session.answer(Map.of("campaigns", all), screen -> {
                if (all.isEmpty()) {
                    screen.line(
                            deleted
                                    ? "No campaign has been deleted."
                                    : "No campaigns yet; \"manawell new\" starts one.");
                }
                screen.table(all.stream()
                        .map(each -> List.of(
                                Ink.BOLD.on(each.name()),
                                Ink.DIM.on(when.format(each.changed())),
                                each.current() ? "current" : ""))
                        .toList());
            });
        }
    }

    @Command(header = "Makes a campaign the current one.", footer = "manawell open Greyfen")
    static final class Open extends ForCampaign {
        @Override
        public int run(Session session) {
            return enter(session, session.tables().open(name));
        }
    }

    @Command(header = "Deletes a campaign; \"restore\" brings it back.", footer = "manawell delete Greyfen")
    static final class Delete extends ForCampaign {
        @Override
        public int run(Session session) {
            session.shell().home().delete(name);
            return session.answer(
                    Map.of("deleted", name),
                    screen -> screen.line(name, " is deleted; \"manawell restore\" brings it back."));
        }
    }

    @Command(header = "Brings back a deleted campaign.", footer = "manawell restore Greyfen")
    static final class Restore extends ForCampaign {
        @Override
        public int run(Session session) {
            return enter(session, session.tables().restore(name));
        }
    }

    private static int enter(Session session, Table table) {
        session.tables().choose(table);
        session.shell().home().use(table);
        return session.show(table, table.status(Actor.GM));
    }

    @Command(header = "Writes the campaign and its history as JSON.", footer = "manawell export greyfen.json")
    static final class Export implements Verb {
        @Parameters(arity = "0..1", paramLabel = "FILE", description = "Where to; by default standard output.")
        String file = "-";

        @Override
        public int run(Session session) throws IOException {
            Table table = session.table();
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            table.export(bytes);
            if (!file.equals("-")) {
                session.write(file, bytes.toByteArray());
                return session.answer(
                        Map.of("file", file), screen -> screen.line(table.name(), " is exported to ", file, "."));
            }
            String text = bytes.toString(StandardCharsets.UTF_8);
            return session.answer(session.json() ? Map.of("export", Json.tree(text)) : Map.of(), screen -> {
                text.lines().forEach(screen::json);
                screen.ensureWritten();
            });
        }
    }
}
