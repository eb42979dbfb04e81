package manawell.lab;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One spell, to be cast every round.
 *
 * @param power the caster level to pay for, or {@code max}; null for the base price
 */
public record NamedSpell(String name, @Nullable String power, List<String> metamagic) {}
