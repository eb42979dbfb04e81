package manawell.command;

/**
 * A ruleset as a campaign keeps it: whole, with everything that it extends merged in, so that a later change to a file
 * or to a built-in ruleset does not change a campaign under way.
 *
 * @param text YAML with no {@code extends}
 */
public record RulesetSource(String name, String text) {}
