package manawell.importer.sheet;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import manawell.input.Typed;
import manawell.spell.Catalogue;
import manawell.spell.Game;
import manawell.spell.Library;
import manawell.spell.Metamagic;
import manawell.spell.Spell;

/** Finds the spell behind an entry such as "empowered acid arrow", "air wal kD" or "Magic Missile, Maxim (x2)". */
final class SpellEntries {
    private static final Pattern COPIES = Pattern.compile("[(,;] ?[x×]?(\\d{1,2}) ?[,;)]| [x×](\\d{1,2})$");
    private static final Pattern MARK =
            Pattern.compile("(?: ?(?:APG|ARG|ACG|ISWG|ISM|ISG|UM|UC|UI|UW|OA|HA|MA|[DBSM]|[*†‡ᴰ.]| [x×]\\d{1,2}))$");
    private static final Pattern LOWERED_MARK = Pattern.compile("(?i)(?:apg|arg|acg|um|uc|d)$");
    private static final Pattern USAGE = Pattern.compile("(?i)^(?:constant|at[- ]will): ?|^and ");

    private final Catalogue catalogue;
    private final Library library;

    SpellEntries(Game game) {
        catalogue = Catalogue.of(game);
        library = new Library(game, Map.of());
    }

    /** The entry under its proper name; empty if it is no spell's name at all. */
    Optional<ListedSpell> read(ListedSpell entry) {
        String written = Text.tidy(entry.name());
        Matcher count = COPIES.matcher(written);
        int copies = count.find()
                ? Integer.parseInt(Objects.requireNonNullElse(count.group(1), count.group(2)))
                : entry.copies();
        boolean domain = entry.domain() || written.contains("[D]") || written.contains("(D)");
        String name = spell(written).isPresent()
                ? written
                : USAGE.matcher(Text.withoutBrackets(written)).replaceFirst("");
        if (name.length() > Typed.NAME_LIMIT) {
            return Optional.empty();
        }
        for (Matcher mark = MARK.matcher(name); mark.find() && !isCapitals(name); mark = MARK.matcher(name)) {
            domain |= List.of("D", "*", "ᴰ").contains(mark.group().strip());
            name = name.substring(0, mark.start()).strip();
        }
        String unmarked = LOWERED_MARK.matcher(name).replaceFirst("");
        name = spell(name).isEmpty() && spell(unmarked).isPresent() ? unmarked : name;
        Set<String> metamagic = new LinkedHashSet<>();
        entry.metamagic().forEach(feat -> catalogue.metamagic(feat).ifPresent(found -> metamagic.add(found.name())));
        name = withoutMetamagic(name, metamagic);
        if (name.chars().noneMatch(Character::isLetter)) {
            return Optional.empty();
        }
        return Optional.of(new ListedSpell(
                spell(name).map(Spell::name).orElse(Text.tidy(name.replaceAll("[+@]", " "))),
                entry.level(),
                Math.max(1, Math.min(copies, 99)),
                List.copyOf(metamagic),
                domain,
                entry.school()));
    }

    Optional<Spell> spell(String name) {
        String otherNumber = name.endsWith("s") ? name.substring(0, name.length() - 1) : name + "s";
        return library.exact(name).or(() -> library.exact(otherNumber));
    }

    /** In capitals, a final letter is part of the name, not a raised mark. */
    private boolean isCapitals(String name) {
        return name.equals(name.toUpperCase(Locale.ROOT)) && Character.isLetter(name.charAt(name.length() - 1));
    }

    private String withoutMetamagic(String name, Set<String> found) {
        if (spell(name).isPresent()) {
            return name;
        }
        int comma = name.lastIndexOf(',');
        String tail = Text.lower(name.substring(comma + 1));
        for (Metamagic feat : catalogue.metamagics()) {
            if (comma > 0
                    && tail.length() > 3
                    && (feat.name().startsWith(tail)
                            || catalogue.metamagic(tail).equals(Optional.of(feat)))) {
                found.add(feat.name());
                return withoutMetamagic(name.substring(0, comma), found);
            }
        }
        int space = name.indexOf(' ');
        Optional<Metamagic> feat = space < 0 ? Optional.empty() : catalogue.metamagic(name.substring(0, space));
        if (feat.isPresent()) {
            Set<String> further = new LinkedHashSet<>();
            String rest = withoutMetamagic(name.substring(space + 1), further);
            // "Burning" and "silent" also begin the names of spells that the catalogue lacks.
            if (spell(rest).isPresent() || name.startsWith("ed", space - 2)) {
                found.add(feat.get().name());
                found.addAll(further);
                return rest;
            }
        }
        return name;
    }
}
