package manawell.web.system;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import manawell.campaign.Campaign;
import manawell.campaign.Step;
import manawell.command.SheetChange;
import manawell.command.SheetCommand;
import manawell.dice.Dice;
import manawell.engine.CasterStats;
import manawell.engine.ClassStats;
import manawell.lab.Question;
import manawell.ruleset.SheetNeeds;
import manawell.ruleset.formula.FormulaContext;
import manawell.spell.Ability;
import manawell.spell.Catalogue;
import manawell.state.Alterations;
import manawell.state.ClassLevel;
import manawell.state.Sheet;
import manawell.text.Words;
import manawell.util.BadInput;
import manawell.util.Copy;
import manawell.util.Keywords;
import manawell.view.FigureView;

/**
 * A plain member of one class under a shared system, at any level. She has the lab's usual scores, and no lists, so she may
 * cast any spell of her class.
 */
public final class SampleClass {
    public static final int LEVELS = 20;

    /** Where a page starts: high enough for every class of the games to have spells. */
    static final int USUAL_LEVEL = 5;

    static final String NAME = "Mira";

    /** For a further score that the rules read, such as the Wisdom by which a pool returns. */
    private static final int HELPING_SCORE = 14;

    private static final IntUnaryOperator USUAL_SCORE =
            FormulaContext.function("the score", Question.USUAL_SCORE, "level");

    private final SharedSystem system;
    private final String name;
    private final Ability ability;
    private final List<Ability> helping;

    SampleClass(SharedSystem system, String typed) {
        this.system = system;
        name = system.covered(typed);
        ability =
                system.rules().classes().find(name, system.game()).orElseThrow().ability();
        helping = Copy.except(
                SheetNeeds.of(system.rules(), name).scores(), each -> each == ability || each == Ability.CON);
    }

    /** The class that shows a system best: the strongest caster among its own classes, or else the sorcerer. */
    static SampleClass usual(SharedSystem system) {
        List<String> covered = system.classes();
        List<String> own =
                Copy.except(covered, each -> Catalogue.gameWith(system.game(), game -> game.castingClass(each))
                        .isPresent());
        if (own.isEmpty() && covered.contains("sorcerer")) {
            return new SampleClass(system, "sorcerer");
        }
        ClassStats best = (own.isEmpty() ? covered : own)
                .stream()
                        .map(each -> new SampleClass(system, each)
                                .at(USUAL_LEVEL)
                                .classes()
                                .get(0))
                        .max(Comparator.comparingInt(ClassStats::highest).thenComparingInt(ClassStats::casterLevel))
                        .orElseThrow(() -> new BadInput("its ruleset covers no class of " + Words.game(system.game())));
        return new SampleClass(system, best.name());
    }

    public String name() {
        return name;
    }

    /** Her casting score is raised where her highest spells need more. */
    CasterStats at(int level) {
        int usual = USUAL_SCORE.applyAsInt(level);
        CasterStats stats = withScore(level, usual);
        ClassStats castingClass = stats.classes().get(0);
        int needed = castingClass.scoreNeeded(Math.max(0, castingClass.highest()));
        return needed > usual ? withScore(level, needed) : stats;
    }

    /** Herself at each level, from the first. */
    List<CasterStats> career() {
        List<CasterStats> career = new ArrayList<>();
        for (int level = 1; level <= LEVELS; level++) {
            career.add(at(level));
        }
        return career;
    }

    private CasterStats withScore(int level, int score) {
        Map<Ability, Integer> scores = new EnumMap<>(Ability.class);
        helping.forEach(each -> scores.put(each, HELPING_SCORE));
        scores.put(ability, score);
        Sheet sheet = Sheet.of(NAME, List.of(ClassLevel.of(name, level, system.game())), scores, null);
        return CasterStats.of(system.empty().rulebook(), sheet, Alterations.NONE);
    }

    /** The command that adds her to a campaign. It is refused for a level at which she has no spells. */
    SheetCommand.Add joining(int level) {
        CasterStats stats = at(BadInput.inRange("the level", level, 1, LEVELS));
        if (!hasSpells(stats)) {
            throw new BadInput(Words.withArticle(name) + " has no spells at level " + level + " under these rules"
                    + career().stream()
                            .filter(SampleClass::hasSpells)
                            .findFirst()
                            .map(first -> "; her first come at level "
                                    + first.classes().get(0).level())
                            .orElse(""));
        }
        return new SheetCommand.Add(
                NAME, SheetChange.of(List.of(name + ":" + level), stats.sheet().scores()));
    }

    /** Whether a class's rules read a figure of her sheet. */
    public static boolean reads(ClassStats castingClass, FigureView figure) {
        return figure.source() == FigureView.Source.DEFAULT
                || castingClass.needs().figures().stream()
                        .anyMatch(each -> each.word().equals(figure.name()));
    }

    static boolean hasSpells(CasterStats stats) {
        return stats.classes().get(0).highest() >= 0;
    }

    /** A campaign that holds only her, and is stored nowhere. */
    Campaign alone(int level) {
        return SharedSystem.campaignAfter(Step.run(system.empty(), joining(level), Dice.NONE));
    }

    /** What the lab is asked about her. Her further scores are left out if under slots she might cast from one of them. */
    Question question() {
        Map<String, String> figures = new LinkedHashMap<>();
        if (Catalogue.of(system.game())
                .castingClass(name)
                .filter(core -> core.ability() == ability)
                .isPresent()) {
            helping.forEach(each -> figures.put(Keywords.of(each), String.valueOf(HELPING_SCORE)));
        }
        return Question.of(system.source(), system.game(), name)
                .withSettings(system.settings())
                .withFigures(figures);
    }
}
