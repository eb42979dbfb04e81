package manawell.lab.review;

import java.util.List;
import manawell.caster.Alterations;
import manawell.command.Command;
import manawell.command.LineCommand;
import manawell.command.RitualCommand;
import manawell.dice.Dice;
import manawell.extras.BloodRules;
import manawell.extras.Extras;
import manawell.extras.Feat;
import manawell.extras.LineRules;
import manawell.figures.ClassFigures;
import manawell.lab.review.Warning.Kind;
import org.jspecify.annotations.Nullable;

/** Finds things that she can do again and again, each time ending with more points than she began with. */
final class Loops {

    private Loops() {}

    static void check(Probe probe, Findings findings) {
        Extras extras = probe.campaign().rulebook().main().extras();
        LineRules lines = extras.lines();
        if (lines != null) {
            Command tap = new LineCommand.Tap(Probe.NAME, 1, null, null, null, null, false, true);
            check(Kind.TAP_GAINS, probe, lines.line().feat(), tap, "tap Mira --lines 1 --force --roll 20", findings);
        }
        BloodRules blood = extras.bloodpower();
        if (blood != null) {
            Command rite = new RitualCommand.RitualStart(Probe.NAME, 1, 10, 0, List.of(), List.of(), null, true);
            check(Kind.RITE_GAINS, probe, blood.feat(), rite, "ritual start Mira --hd 1 --con 10 --force", findings);
        }
    }

    /** The deed is forced past its feat, so she must at least have the spell level that the feat asks for. */
    private static void check(
            Kind kind, Probe fresh, @Nullable Feat feat, Command deed, String typed, Findings findings) {
        ClassFigures castingClass = fresh.castingClass();
        if (findings.has(kind, castingClass.name(), "")
                || castingClass.highest() < (feat == null ? 0 : feat.spellLevel())) {
            return;
        }
        int quarter = fresh.max() / 4;
        fresh.leftWith(quarter)
                .ifPresent(before -> before.then(deed, Dice.BEST, typed).ifPresent(paid -> {
                    Probe after = paid.waiting("1h").orElse(paid);
                    int fee = before.left() - paid.left();
                    int ofItself = before.waiting("1h").orElse(before).left() - before.left();
                    int gained = after.left() - paid.left() - ofItself;
                    boolean unharmed = after.caster().state().alterations().equals(Alterations.NONE);
                    if (gained > fee && unharmed) {
                        findings.add(kind, "", "", after.example(-1, "", gained, fee), after.commands());
                    }
                }));
    }
}
