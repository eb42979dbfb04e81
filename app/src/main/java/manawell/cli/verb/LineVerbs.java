package manawell.cli.verb;

import java.util.List;
import manawell.cli.Session;
import manawell.mechanic.lines.LineCommand;
import manawell.util.Keywords;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands for Lines and Nodes. */
final class LineVerbs {
    private LineVerbs() {}

    @Command(
            header = "Rolls a place's Lines and Node, and remembers them.",
            footer = "manawell survey forest --name Grove")
    static final class Survey extends CommandVerb {
        @Parameters(
                arity = "1..*",
                paramLabel = "TERRAIN",
                description = "A terrain of the ruleset, or a place surveyed before.")
        List<String> terrain = List.of();

        @Option(names = "--name", paramLabel = "PLACE", description = "What to call the place.")
        @Nullable
        String name;

        @Option(names = "--population", paramLabel = "N", description = "For a town.")
        @Nullable
        Integer population;

        @Option(
                names = "--node-size",
                paramLabel = "N",
                description = "The Lines in the Node, should there be one; 2 by default.")
        @Nullable
        Integer nodeSize;

        @Override
        LineCommand command(Session session) {
            return new LineCommand.Survey(String.join(" ", terrain), name, population, nodeSize);
        }
    }

    @Command(header = "Removes a surveyed place.", footer = "manawell place remove Grove")
    static final class RemovePlace extends CommandVerb {
        @Parameters(arity = "1..*", paramLabel = "PLACE", description = "The place.")
        List<String> place = List.of();

        @Override
        LineCommand command(Session session) {
            return new LineCommand.RemovePlace(String.join(" ", place));
        }
    }

    @Command(
            header = "Tries to tap Lines or a Node.",
            footer = {"manawell tap Mira --lines 2 --roll 16", "manawell tap Mira --node 3 --action standard"})
    static final class Tap extends CommandVerb.ForClass {
        @Option(names = "--lines", paramLabel = "N", description = "How many loose Lines.")
        @Nullable
        Integer lines;

        @Option(names = "--node", paramLabel = "N", description = "A Node of that many Lines.")
        @Nullable
        Integer node;

        @Option(
                names = "--action",
                paramLabel = "ACTION",
                description = "full (the default), standard or move; quicker is harder.")
        @Nullable
        String action;

        @Option(
                names = "--name",
                paramLabel = "PLACE",
                description = "A surveyed place, one of its Lines (Grove/2) or its Node (Grove/node).")
        @Nullable
        String name;

        @Option(names = "--yes", description = "Accepts a resonance with a Well.")
        boolean yes;

        @Option(names = "--force", description = "Passes over the feat's requirements.")
        boolean force;

        @Override
        LineCommand command(Session session) {
            LineCommand.Action speed =
                    parsed(action, typed -> Keywords.parse(LineCommand.Action.class, "action", typed));
            return new LineCommand.Tap(caster, lines, node, speed, name, as, yes, force);
        }
    }

    @Command(header = "Lets go of a caster's taps.", footer = "manawell release Mira")
    static final class Release extends CommandVerb.ForCaster {
        @Override
        LineCommand command(Session session) {
            return new LineCommand.Release(caster);
        }
    }

    @Command(
            header = "Damages a caster, which tests her tap and sets off any rule on being hit.",
            footer = "manawell hit Mira 12 --roll 15")
    static final class Hit extends CommandVerb.ForCaster {
        @Parameters(index = "1", paramLabel = "DAMAGE", description = "The hit points lost.")
        int damage;

        @Override
        LineCommand command(Session session) {
            return new LineCommand.Hit(caster, damage);
        }
    }
}
