package manawell.cli;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import manawell.campaign.Campaign;
import manawell.command.SetupCommand;
import manawell.importer.homebrew.SpellForm;
import manawell.importer.homebrew.SpellWords;
import manawell.input.Keywords;
import manawell.spell.Spell;
import manawell.table.Actor;
import manawell.table.Request;
import manawell.words.Times;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A group's own spells, and a look at any spell's figures. */
final class HomebrewVerbs {
    private HomebrewVerbs() {}

    /** A command that names a spell, in one word or several. */
    abstract static class ForSpell implements Verb {
        @Parameters(arity = "1..*", paramLabel = "SPELL", description = "The spell.")
        List<String> words = List.of();

        String spell() {
            return String.join(" ", words);
        }
    }

    @Command(
            header = "Adds a spell of the group's own, or corrects one.",
            footer = {
                "manawell spell add \"Ember Lance\" --levels \"sor/wiz 2\" --school evocation --scaling \"1d6/level, max 8d6\"",
                "manawell spell add \"Quiet Door\" --levels \"bard 1, cleric 2\" --scaling none"
            })
    static final class Add extends ForSpell {
        @Option(
                names = {"--levels", "--level", "--class"},
                required = true,
                paramLabel = "\"CLASS N, ...\"",
                description = "Its level on each class's list.")
        List<String> levels = List.of();

        @Option(names = "--school", paramLabel = "SCHOOL", description = "Its school; universal if absent.")
        String school = "";

        @Option(
                names = "--time",
                paramLabel = "TIME",
                description = "Its casting time, such as \"10 minutes\"; a standard action if absent.")
        String time = "";

        @Option(
                names = "--scaling",
                paramLabel = "TEXT",
                description = "How it grows with caster level, or none; unknown if absent.")
        String scaling = "";

        @Override
        public int run(Session session) {
            Spell spell = new SpellForm(spell(), String.join(", ", levels), school, time, scaling).toSpell();
            int status = session.play(Request.of(Actor.GM, new SetupCommand.DefineSpells(List.of(spell))));
            if (status == DONE && !session.json()) {
                show(session.screen(), spell);
            }
            return status;
        }
    }

    @Command(header = "Lists the group's own spells.", footer = "manawell spell list")
    static final class ListAll implements Verb {
        @Override
        public int run(Session session) {
            return list(session, new TreeMap<>(session.table().seenBy(Actor.GM).spells()).values());
        }
    }

    @Command(header = "Shows a spell's levels and how it grows.", footer = "manawell spell show magic missile")
    static final class Show extends ForSpell {
        @Override
        public int run(Session session) {
            Campaign campaign = session.table().seenBy(Actor.GM);
            Spell spell = campaign.allSpells().library(campaign.game()).find(spell());
            return session.answer(Map.of("spell", spell), screen -> show(screen, spell));
        }
    }

    @Command(header = "Removes a spell of the group's own.", footer = "manawell spell remove \"Ember Lance\"")
    static final class Remove extends ForSpell {
        @Override
        public int run(Session session) {
            return session.play(Request.of(Actor.GM, new SetupCommand.RemoveSpell(spell())));
        }
    }

    static int list(Session session, Collection<Spell> spells) {
        return session.answer(Map.of("spells", List.copyOf(spells)), screen -> {
            if (spells.isEmpty()) {
                screen.line("The campaign has no spells of its own. Add one with spell add, or import a CSV.");
            }
            screen.table(spells.stream()
                    .map(spell -> List.of(
                            Ink.BOLD.on(spell.name()),
                            Keywords.of(spell.school()),
                            SpellWords.levels(spell),
                            SpellWords.growth(spell).get(0)))
                    .toList());
        });
    }

    private static void show(Screen screen, Spell spell) {
        screen.line(Ink.BOLD.on(spell.name()), "  ", Keywords.of(spell.school()));
        screen.wrapped("  Levels   ", SpellWords.levels(spell));
        if (spell.castingRounds() > 0) {
            screen.wrapped("  Takes    ", Times.span(spell.castingRounds()));
        }
        SpellWords.growth(spell).forEach(line -> screen.wrapped("  Scaling  ", line));
    }
}
