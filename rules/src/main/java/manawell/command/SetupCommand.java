package manawell.command;

import java.util.List;
import java.util.Map;
import manawell.spell.Spell;
import org.jspecify.annotations.Nullable;

/** Commands that change what a campaign is played with. */
public sealed interface SetupCommand extends Command {

    /**
     * Changes the campaign's ruleset or its settings. Each pool keeps its share of what was left.
     *
     * @param rules null to keep the ruleset
     * @param settings laid over the present ones, of which a new ruleset keeps those that it has
     */
    record ChangeRules(@Nullable RulesetSource rules, Map<String, String> settings) implements SetupCommand {}

    /** Makes a house rule available to single classes, as {@code CLASS:LEVEL@NAME}. */
    record AddRuleset(RulesetSource rules) implements SetupCommand {}

    /** Adds spells of the group's own, or corrects them. One with a catalogue spell's name stands in for it. */
    record DefineSpells(List<Spell> spells) implements SetupCommand {}

    /** Removes a spell of the group's own. */
    record RemoveSpell(String spell) implements SetupCommand {}

    /** Several commands that happen together or not at all. */
    record Batch(List<Command> commands) implements SetupCommand {}
}
