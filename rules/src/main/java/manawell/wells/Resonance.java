package manawell.wells;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import manawell.command.LineCommand;
import manawell.dice.Ask;
import manawell.dice.Handful;
import manawell.event.Cause;
import manawell.event.Happening;
import manawell.event.Reason;
import manawell.event.Refused;
import manawell.extras.WellRules;
import manawell.figures.Actor;
import manawell.lines.Backlash;
import manawell.lines.Tapping;
import manawell.pool.Journal;
import manawell.value.Copy;
import manawell.world.Scene;
import manawell.world.Well;

/**
 * What happens to one who is in a Well and a tap at once.
 *
 * @param bystanders the casters next to her
 * @param inBlast the casters close to the Well
 */
public record Resonance(Scene scene, List<Actor> bystanders, List<Actor> inBlast) {

    static Resonance of(Scene scene, List<String> bystanders, List<String> inBlast) {
        return new Resonance(
                scene,
                bystanders.stream().map(scene::actor).distinct().toList(),
                inBlast.stream().map(scene::actor).distinct().toList());
    }

    /** A tap, which resonates if it takes while she is filling a Well. */
    public static void tap(Scene scene, LineCommand.Tap command) {
        Actor actor = scene.actor(command.caster());
        Tapping tapping = Tapping.of(actor, scene.places(), command);
        Resonance resonance = new Resonance(scene, List.of(), List.of());
        Optional<Well> filled = Drawing.filledBy(scene, actor).filter(well -> scene.rulesOf(well) != null);
        if (filled.isPresent() && !command.yes()) {
            throw resonance.warning(actor, filled.get(), tapping.severeBacklash());
        }
        if (tapping.attempt(command.action())) {
            filled.ifPresent(well -> resonance.strikes(actor, well, true));
        }
    }

    private Handful blast(Well well) {
        WellRules rules = Objects.requireNonNull(scene.rulesOf(well));
        return rules.blast().times(well.mana() / rules.blastPer());
    }

    private Refused warning(Actor actor, Well well, Handful backlash) {
        return actor.journal()
                .refusal(
                        Reason.RESONANCE,
                        well.name(),
                        backlash.toString(),
                        blast(well).toString());
    }

    /** Returns false if she holds no tap. Otherwise it refuses until she confirms, and then the Well explodes. */
    boolean strikes(Actor actor, Well well, boolean confirmed) {
        Backlash backlash = Backlash.of(actor).orElse(null);
        if (backlash == null) {
            return false;
        }
        if (!confirmed) {
            throw warning(actor, well, backlash.severeDice());
        }
        WellRules rules = Objects.requireNonNull(scene.rulesOf(well));
        Journal journal = actor.journal();
        journal.report(Happening.RESONANCE, well.name());
        backlash.severe(actor);
        journal.report(
                Happening.BYSTANDERS, rules.bystanderFeet(), backlash.mildDice().toString());
        Copy.except(bystanders, actor::equals).forEach(backlash::mild);
        int damage = blast(well).count() == 0 ? 0 : journal.roll(Ask.Purpose.BLAST, blast(well));
        journal.report(Happening.WELL_EXPLODED, well.name(), well.mana(), rules.blastFeet(), damage);
        inBlast.forEach(victim -> victim.turn().hurt(damage, Cause.WELL));
        scene.put(well.withStatus(Well.Status.DESTROYED, 0, 0));
        return true;
    }
}
