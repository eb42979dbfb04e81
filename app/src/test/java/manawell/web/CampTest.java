package manawell.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import manawell.play.LiveCampaign;
import manawell.play.TableCommands;
import manawell.play.User;
import manawell.state.Camp;
import manawell.state.Time;
import org.junit.jupiter.api.Test;

/** The party's night, with its watches and an ambush. */
class CampTest extends BrowserTestBase {
    private LiveCampaign party(String name) {
        LiveCampaign table = TableCommands.create(tables, name, "spell-points");
        for (String caster : List.of("Ana", "Bo", "Cy", "Dax")) {
            TableCommands.add(table, caster, "wizard:7", "");
            TableCommands.gm(table, TableCommands.cast(caster, 3));
        }
        return table;
    }

    private PageDriver at(LiveCampaign table) {
        PageDriver gm = gm();
        gm.visit("/c/" + table.id());
        return gm;
    }

    @Test
    void watchesAreStoodInTheChosenOrderAndGoOnAfterAnAmbush() {
        LiveCampaign unbroken = party("Unbroken");
        TableCommands.gm(unbroken, "{'command':'night','watch':{'Cy':'2h','Ana':'3h','Bo':'2h'}}");
        LiveCampaign table = party("Keep");
        PageDriver gm = at(table).open("Night", "Make camp");
        assertThat(gm.field("Go back to sleep")).not().isChecked();
        gm.press("Watches").pick("Watch 1", "Cy").pick("Watch 2", "Ana").pick("Watch 3", "Cy");
        gm.type("Length of watch 2", "3h").type("Stop for an ambush", "01:30").press("Sleep");
        assertThat(gm.dialog().locator(".problem")).containsText("Cy is picked for more than one watch");
        gm.pick("Watch 3", "Bo").submit("Sleep", "resumed: Ana and Bo");
        assertThat(table.seenBy(User.GM).camp().watches())
                .containsExactly(
                        new Camp.Watch("Ana", 90 * Time.MINUTE, false), new Camp.Watch("Bo", 2 * Time.HOUR, true));

        gm.open("Night", "The rest of the night");
        assertThat(gm.field("Go back to sleep")).isChecked();
        assertThat(gm.field("Length of watch 1")).hasValue("1h30m");
        gm.type("Stop for an ambush", "04:00").submit("Sleep", "resumed: Bo");
        gm.open("Night", "The rest of the night").submit("Sleep", "Time passes");
        assertThat(TableCommands.state(table)).isEqualTo(TableCommands.state(unbroken));
    }

    @Test
    void aWatchCanBeCalledOffAfterTheAmbush() {
        LiveCampaign table = party("Keep");
        TableCommands.gm(table, "{'command':'night','until':'22:30','watch':{'Cy':'6h'}}");
        at(table).open("Night", "The rest of the night").pick("Watch 1", "").submit("Sleep", "Time passes");
        assertThat(table.seenBy(User.GM).clock()).isEqualTo(Time.DAY + 450 * Time.MINUTE);
    }

    @Test
    void theMorningTellsWhatEachDidAndDidNotRegain() {
        LiveCampaign table = party("Keep");
        TableCommands.gm(table, "{'command':'night','until':'03:00'}");
        TableCommands.gm(table, TableCommands.cast("Dax", 2));
        PageDriver gm = at(table).open("Night", "The rest of the night").press("Sleep");

        assertThat(gm.page().locator("#toast")).containsText("Ana gains 5 spell points");
        assertThat(gm.page().locator("#toast")).containsText("Dax does not get back 3 spell points");
        assertThat(gm.page().locator("#toast")).not().containsText("night's rest");
    }
}
