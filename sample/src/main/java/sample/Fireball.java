package sample;

import java.util.List;
import java.util.Map;
import java.util.Random;
import manawell.campaign.Result;
import manawell.campaign.Step;
import manawell.casting.CastReport;
import manawell.command.Cast;
import manawell.command.SheetChange;
import manawell.command.SheetCommand;
import manawell.dice.Dice;
import manawell.dice.TableDice;
import manawell.ruleset.Rulesets;
import manawell.spell.Ability;
import manawell.spell.Game;

/** Starts a campaign, adds a wizard and casts a spell. Each step gives a new campaign and leaves the old one alone. */
public final class Fireball {
    private Fireball() {}

    public static void main(String[] args) {
        Dice dice = TableDice.random(new Random());
        SheetChange wizard = SheetChange.of(List.of("wizard:10"), Map.of(Ability.INT, 20));
        Cast fireball = Cast.of("Ash", "fireball").withPower("max", List.of());

        Result.Done started = done(Step.start(Game.V35, Rulesets.builtIn("psionic-mana"), Map.of()));
        Result.Done joined = done(Step.run(started.campaign(), new SheetCommand.Add("Ash", wizard), dice));
        CastReport cast = done(Step.run(joined.campaign(), fireball, dice)).cast();

        System.out.printf("%s (%s) cost %d %s%n", cast.spell(), cast.effect(), cast.price().total(), cast.unit());
    }

    private static Result.Done done(Result result) {
        if (result instanceof Result.Done done) {
            return done;
        }
        throw new IllegalStateException("the rules answered " + result);
    }
}
