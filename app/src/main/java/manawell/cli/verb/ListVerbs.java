package manawell.cli.verb;

import java.util.List;
import manawell.cli.Session;
import manawell.command.ListCommand;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A caster's spell lists. */
final class ListVerbs {
    private ListVerbs() {}

    @Command(
            header = "Adds spells known, or spells in a book.",
            description = "Until a list is entered, any spell of the class may be cast.",
            footer = {"manawell learn Mira fireball \"magic missile\"", "manawell learn Mira bless --bonus --level 1"})
    static final class Learn extends CommandVerb.ForClass {
        @Parameters(
                index = "1..*",
                arity = "1..*",
                paramLabel = "SPELL",
                description = "The spells, each in quotes if it has spaces.")
        List<String> spells = List.of();

        @Option(names = "--bonus", description = "Outside the limit and from any list.")
        boolean bonus;

        @Option(
                names = "--level",
                paramLabel = "N",
                description = "The level at which the caster has an off-list spell.")
        @Nullable
        Integer level;

        @Option(names = "--force", description = "Passes over the limits.")
        boolean force;

        @Override
        ListCommand command(Session session) {
            return new ListCommand.Learn(caster, spells, as, bonus, level, force);
        }
    }

    @Command(header = "Takes spells off the known and prepared lists.", footer = "manawell forget Mira --all")
    static final class Forget extends CommandVerb.ForClass {
        @Parameters(index = "1..*", paramLabel = "SPELL", description = "The spells, each in quotes if it has spaces.")
        List<String> spells = List.of();

        @Option(names = "--all", description = "Empties the lists, which then restrict nothing.")
        boolean all;

        @Override
        ListCommand command(Session session) {
            return new ListCommand.Forget(caster, spells, as, all);
        }
    }

    @Command(
            header = "Sets the prepared list.",
            footer = {
                "manawell prepare Mira fireball \"magic missile\" \"magic missile+empower\"",
                "manawell prepare Mira sleep@2 --add"
            })
    static final class Prepare extends CommandVerb.ForClass {
        @Parameters(
                index = "1..*",
                paramLabel = "SPELL",
                description = "A spell for each copy, followed by any of +FEAT, @LEVEL (a higher slot) and @domain.")
        List<String> spells = List.of();

        @Option(
                names = "--metamagic",
                paramLabel = "FEAT,FEAT",
                split = ",",
                description = "Feats for all of these spells.")
        List<String> metamagic = List.of();

        @Option(names = "--level", paramLabel = "N", description = "The slot for all of these spells.")
        @Nullable
        Integer level;

        @Option(names = "--domain", description = "Puts them in domain slots.")
        boolean domain;

        @Option(names = "--add", description = "Fills open slots and keeps the rest of the list.")
        boolean add;

        @Option(names = "--force", description = "Passes over the limits, and changes the list at once.")
        boolean force;

        @Override
        ListCommand command(Session session) {
            return new ListCommand.Prepare(caster, spells, as, metamagic, level, domain, add, force);
        }
    }
}
