package manawell.campaign;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import manawell.command.Command;
import manawell.command.SetupCommand;
import manawell.event.Happening;
import manawell.input.BadInput;
import manawell.input.Typed;
import manawell.pool.Journal;
import manawell.spell.Scaling;
import manawell.spell.Spell;
import manawell.spell.SpellNames;

/** The group's own spells. */
final class Homebrew {
    /** The most that one campaign can hold. */
    private static final int SPELL_LIMIT = 50_000;

    /** A longer import is told as one event, with only this many of its names. */
    private static final int MOST_TOLD = 10;

    private Homebrew() {}

    static Map<String, Spell> change(Journal journal, Map<String, Spell> before, Command command) {
        Map<String, Spell> spells = new LinkedHashMap<>(before);
        if (command instanceof SetupCommand.RemoveSpell remove) {
            Spell gone = spells.remove(SpellNames.key(remove.spell()));
            if (gone == null) {
                throw new BadInput("the campaign has no spell of its own called \"" + remove.spell() + "\"");
            }
            journal.report(Happening.SPELL_REMOVED, gone.name());
        } else {
            List<Spell> added = ((SetupCommand.DefineSpells) command).spells();
            added.forEach(spell -> spells.put(SpellNames.key(checked(spell).name()), spell));
            BadInput.inRange("the number of a campaign's own spells", spells.size(), 0, SPELL_LIMIT);
            added.stream().limit(MOST_TOLD).forEach(spell -> journal.report(Happening.SPELL_DEFINED, spell.name()));
            if (added.size() > MOST_TOLD) {
                journal.report(Happening.MORE_SPELLS_DEFINED, added.size() - MOST_TOLD);
            }
        }
        return Collections.unmodifiableMap(spells);
    }

    private static Spell checked(Spell spell) {
        String name = Typed.name("a spell", spell.name());
        if (SpellNames.key(name).isEmpty()) {
            throw new BadInput("a spell's name needs a letter or a digit, which \"" + name + "\" lacks");
        }
        spell.levels().values().forEach(level -> BadInput.inRange("the level of " + name, level, 0, 9));
        for (Scaling row : spell.scaling()) {
            BadInput.inRange("the levels between the rises of " + name, row.every(), 0, 100);
            row.rises().forEach(rise -> BadInput.inRange("a caster level of " + name, rise.casterLevel(), 1, 100));
        }
        return spell;
    }
}
