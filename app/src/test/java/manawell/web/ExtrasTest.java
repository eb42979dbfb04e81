package manawell.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import manawell.mechanic.bloodpower.Bloodpower;
import manawell.play.LiveCampaign;
import manawell.play.TableCommands;
import manawell.play.User;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Wells, Lines, Bloodpower and the drain, from the pages. */
class ExtrasTest extends BrowserTestBase {
    private LiveCampaign table;

    @BeforeEach
    void gather() {
        table = TableCommands.create(tables, "Extras", "psionic-mana");
        TableCommands.add(
                table,
                "Erin",
                "sorcerer:18",
                "'evil':true,'concentration':25,'feats':['tap line','mana well','bloodpower ritual']");
        TableCommands.add(table, "Mira", "wizard:9", "");
        TableCommands.gm(table, "{'command':'adjust','caster':'Erin','left':500}");
        TableCommands.gm(table, "{'command':'adjust','caster':'Mira','left':100}");
    }

    @Test
    @NeedsServer
    void aLockedWellIsOpenedDrawnOnFilledAndMoved() {
        PageDriver gm = gm().go("/wells");
        PageDriver erin = player(table, "Erin").go("/wells");
        PageDriver mira = player(table, "Mira").go("/wells");
        gm.open("Add a Well", "standing Well")
                .type("Name", "Tower")
                .tick("Locked")
                .type("Mana in it", 900)
                .submit("Add the Well", "Tower");

        mira.shows("Tower", 900).open("Draw", "Draw mana").type("Amount", 20);
        assertThat(mira.dialog()).containsText("locked");
        erin.open("Lock", "The lock").type("Who", "Mira").submit("Let in", "Mira");
        mira.submit("Draw", "draws 20");
        gm.shows("Tower", 880);
        assertThat(TableCommands.left(table, "Mira")).isEqualTo(120);

        erin.open("Lock", "The lock").type("Who", "Mira").submit("Shut out", "Mira");
        erin.open("Fill", "Fill").type("Amount", 10).submit("Fill", "Tower");
        gm.submit("1 hour", "").shows("Tower", 890);
        gm.open("Move", "Move or remove").submit("Lift it", "Tower");
        assertThat(mira.card("Tower")).containsText("Lifted");
        gm.open("Move", "Move or remove").submit("Remove it", "Tower");
        assertThat(mira.card("Tower")).hasCount(0);

        gm.open("Build one", "Build a Well").type("Name", "Spire").submit("Begin to build", "Spire");
        assertThat(mira.card("Spire")).containsText("Being built");
    }

    @Test
    void aLineIsSurveyedTappedHeldThroughAHitAndReleased() {
        PageDriver gm = gm().go("/wells");
        gm.open("Survey a place", "Survey").type("Name", "Grove").pick("Terrain", "forest");
        gm.open("With my own dice", "Roll 1d12")
                .type("The total", 3)
                .open("Go on", "Roll 1d100")
                .submit("Go on", "Grove");
        assertThat(gm.card("Grove")).containsText("3 Lines");

        PageDriver erin = player(table, "Erin").open("More", "Erin").open("Tap", "Tap Lines");
        erin.type("Loose Lines", 1).type("Which one", "Grove");
        assertThat(erin.dialog()).containsText("DC 30");
        erin.open("With my own dice", "Roll 1d20")
                .type("The die", 19)
                .submit("Go on", "Erin taps 1 Line")
                .shows(450);

        gm.submit("Next round", "from the tap");
        assertThat(TableCommands.left(table, "Erin")).isGreaterThan(450);
        erin.shows(TableCommands.left(table, "Erin"))
                .open("Take a hit", "Hit while tapped")
                .type("Damage taken", 1);
        erin.open("With my own dice", "Roll 1d20").type("The die", 20).submit("Go on", "passed");
        erin.submit("Release", "Line");
        assertThat(gm.main()).not().containsText("Tapping");
    }

    @Test
    void aRiteIsBegunAndEndedAndADispelDrains() {
        PageDriver gm = gm();
        for (String ending : List.of("Stop the rite", "Interrupt the rite")) {
            gm.act("Erin", "Bloodpower", "Bloodpower rite")
                    .type("Victim's Hit Dice", 4)
                    .type("Victim's Con", 12)
                    .submit("Begin", "rite");
            gm.open("More for Erin", "Erin").submit(ending, "rite");
            assertThat(table.seenBy(User.GM)
                            .caster("Erin")
                            .state()
                            .parts()
                            .get(Bloodpower.BLOOD)
                            .rite())
                    .isNull();
        }

        PageDriver erin = player(table, "Erin");
        erin.type("Find any spell", "dispel magic");
        erin.page().locator(".found a").first().click();
        erin.awaits("Dispel Magic").pick("Drain", "Mira").submit("Cast for", "Mira");
        assertThat(TableCommands.left(table, "Mira")).isLessThan(100);
    }
}
