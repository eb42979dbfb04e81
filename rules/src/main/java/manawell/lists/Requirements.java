package manawell.lists;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import manawell.event.Reason;
import manawell.event.Refused;
import manawell.figures.Actor;
import manawell.figures.ClassFigures;
import manawell.figures.Figures;
import manawell.input.BadInput;
import manawell.input.Keywords;
import manawell.spell.Catalogue;
import manawell.spell.Game;
import manawell.spell.Spell;
import org.jspecify.annotations.Nullable;

/** What must hold before a class can learn, prepare or cast a spell. */
public final class Requirements {
    private Requirements() {}

    public static void level(Actor actor, ClassFigures castingClass, int spellLevel) {
        if (!castingClass.has(spellLevel)) {
            throw unavailable(actor, castingClass, spellLevel);
        }
    }

    public static Refused unavailable(Actor actor, ClassFigures castingClass, int spellLevel) {
        return actor.journal()
                .refusal(Reason.LEVEL_UNAVAILABLE, castingClass.name(), spellLevel, castingClass.highest());
    }

    public static void score(Actor actor, ClassFigures castingClass, int spellLevel, boolean forced) {
        if (castingClass.scoreNow() < 10 + spellLevel) {
            actor.refuseUnless(
                    forced, Reason.SCORE_TOO_LOW, castingClass.ability(), castingClass.scoreNow(), 10 + spellLevel);
        }
    }

    public static void school(Actor actor, Repertoire repertoire, Spell spell, boolean forced) {
        if (repertoire.isBanned(spell)) {
            actor.refuseUnless(forced, Reason.BANNED_SCHOOL, spell.name(), spell.school());
        }
    }

    /** The class that has a spell: the one named, or the first whose lists admit it, or the first that lists it. */
    public static ClassFigures classFor(Actor actor, Spells spells, Spell spell, @Nullable String as) {
        Figures figures = actor.figures();
        Predicate<ClassFigures> admits = each -> Repertoire.of(actor, each).admits(spells.as(each, spell));
        boolean anyAdmits =
                figures.classes().size() > 1 && figures.classes().stream().anyMatch(admits);
        return figures.choose(
                as, anyAdmits ? admits : each -> Repertoire.of(actor, each).lists(spells.as(each, spell)));
    }

    /** Refuses a spell that is off her lists; if forced, returns the level to take it at. */
    public static int offList(Actor actor, Spell spell, @Nullable String as, @Nullable Integer level, boolean forced) {
        List<String> classes = as != null
                ? List.of(Keywords.fold(as))
                : actor.figures().classes().stream().map(ClassFigures::name).toList();
        actor.refuseUnless(forced, Reason.NOT_ON_LIST, spell.name(), classes);
        return level != null ? level : usualLevel(spell);
    }

    /** The level of a spell for someone whose list lacks it: as a wizard, cleric or druid has it, or else its lowest. */
    public static int usualLevel(Spell spell) {
        return Stream.of("wizard", "cleric", "druid")
                .filter(spell.levels()::containsKey)
                .map(spell.levels()::get)
                .findFirst()
                .or(() -> spell.levels().values().stream().min(Integer::compare))
                .or(() -> Arrays.stream(Game.values())
                        .flatMap(game -> Catalogue.of(game).domains().stream())
                        .flatMap(domain -> domain.levelOf(spell.name()).stream().boxed())
                        .findFirst())
                .orElseThrow(() -> new BadInput(spell.name() + " is on no class's list, so say its level"));
    }
}
