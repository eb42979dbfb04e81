package manawell.web.caster;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import manawell.campaign.Campaign;
import manawell.caster.Caster;
import manawell.caster.SpellList;
import manawell.caster.SpellList.Prepared;
import manawell.figures.ClassFigures;
import manawell.lists.Allowance;
import manawell.lists.Repertoire;
import manawell.spell.Catalogue;
import manawell.spell.Game;
import manawell.spell.Library;
import manawell.spell.Spell;
import manawell.value.Copy;

/**
 * The spells of one level that a class can learn or prepare.
 *
 * @param had how many she has already, outside {@code copies}
 * @param room how many she may have, in words; empty if there is no limit
 * @param copies for each choice, as the command writes it, how often it is chosen now
 */
public record Picks(int level, int had, String room, Map<String, Integer> copies) {
    /** The most of the group's own spells that are offered; both forms also take any spell by name. */
    private static final int MOST_OWN = 300;

    public static List<Picks> toLearn(Campaign campaign, Caster caster, ClassFigures castingClass) {
        Repertoire repertoire = new Repertoire(castingClass, caster.listOf(castingClass.name()));
        Allowance allowance = new Allowance(repertoire, campaign.allSpells());
        Map<Integer, Map<String, Integer>> byLevel = emptyLevels(castingClass);
        listed(campaign, repertoire)
                .filter(spell -> repertoire.list().find(spell.name()).isEmpty())
                .forEach(spell -> offer(byLevel, repertoire.levelOf(spell), spell.name()));
        List<Picks> picks = new ArrayList<>();
        byLevel.forEach((level, copies) -> {
            int known = Copy.except(repertoire.list().known(), each -> each.bonus() || each.level() != level)
                    .size();
            boolean limited =
                    allowance.knownInAll() == Allowance.UNLIMITED && allowance.known(level) != Allowance.UNLIMITED;
            picks.add(new Picks(level, known, limited ? "of " + allowance.known(level) : "", copies));
        });
        return picks;
    }

    public static List<Picks> toPrepare(Campaign campaign, Caster caster, ClassFigures castingClass) {
        SpellList list = caster.listOf(castingClass.name());
        Repertoire repertoire = new Repertoire(castingClass, list);
        Map<Integer, Map<String, Integer>> byLevel = emptyLevels(castingClass);
        Library library = campaign.allSpells().library(castingClass.entry().game());
        for (Prepared copy : list.queued().isEmpty() ? list.prepared() : list.queued()) {
            int level = library.exact(copy.spell())
                    .map(spell -> copy.domain() ? repertoire.domainLevelOf(spell) : repertoire.levelOf(spell))
                    .orElse(-1);
            byLevel.computeIfAbsent(copy.slot(), slot -> new LinkedHashMap<>())
                    .merge(written(copy, level), 1, Integer::sum);
        }
        repertoire.domains().stream()
                .flatMap(domain -> domain.spells().stream())
                .flatMap(name -> library.exact(name).stream())
                .forEach(spell -> offer(byLevel, repertoire.domainLevelOf(spell), spell.name() + "@domain"));
        listed(campaign, repertoire)
                .filter(repertoire::knows)
                .forEach(spell -> offer(byLevel, repertoire.levelOf(spell), spell.name()));

        Allowance allowance = new Allowance(repertoire, campaign.allSpells());
        List<Picks> picks = new ArrayList<>();
        byLevel.forEach((level, copies) -> {
            String extra = (level > 0 && castingClass.hasDomainSlots() ? " + 1 domain" : "")
                    + (castingClass.hasSchoolSlot(level) ? " + 1 school" : "");
            picks.add(new Picks(level, 0, "of " + allowance.prepared(level) + extra, copies));
        });
        return picks;
    }

    private static Map<Integer, Map<String, Integer>> emptyLevels(ClassFigures castingClass) {
        Map<Integer, Map<String, Integer>> byLevel = new TreeMap<>();
        IntStream.rangeClosed(0, castingClass.highest())
                .filter(castingClass::has)
                .forEach(level -> byLevel.put(level, new LinkedHashMap<>()));
        return byLevel;
    }

    private static void offer(Map<Integer, Map<String, Integer>> byLevel, int level, String choice) {
        Optional.ofNullable(byLevel.get(level)).ifPresent(copies -> copies.putIfAbsent(choice, 0));
    }

    private static Stream<Spell> listed(Campaign campaign, Repertoire repertoire) {
        Game game = repertoire.castingClass().entry().game();
        Library library = campaign.allSpells().library(game);
        Stream<String> names = Stream.of(
                        Catalogue.of(game).spells().stream().map(Spell::name),
                        campaign.spells().values().stream().limit(MOST_OWN).map(Spell::name),
                        repertoire.list().known().stream().map(SpellList.Known::spell))
                .flatMap(Function.identity());
        return names.distinct()
                .sorted()
                .flatMap(name -> library.exact(name).stream())
                .filter(spell -> repertoire.levelOf(spell) != Repertoire.OFF_LIST && !repertoire.isBanned(spell));
    }

    private static String written(Prepared copy, int spellLevel) {
        return copy.written() + (copy.slot() == spellLevel ? "" : "@" + copy.slot());
    }

    public int count() {
        return had + copies.values().stream().mapToInt(Integer::intValue).sum();
    }

    /** A choice as people read it. */
    public static String label(String choice) {
        return choice.replace("+", " + ")
                .replace("/", " / ")
                .replace("@domain", " (domain)")
                .replaceAll("@\\d$", "");
    }
}
