package manawell.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import manawell.play.LiveCampaign;
import manawell.play.TableCommands;
import manawell.play.User;
import manawell.ruleset.Rulesets;
import manawell.spell.ClassPick;
import manawell.spell.Energy;
import manawell.spell.Game;
import manawell.state.Sheet;
import org.junit.jupiter.api.Test;

class ChoicesPageTest extends BrowserTestBase {
    @Test
    void theSheetAsksForWhatHerClassTakesAndSetupAddsAFeat() {
        LiveCampaign table = tables.create("Keep", Game.PF1, Rulesets.builtIn("spell-points"), Map.of());
        PageDriver gm = seat(edition.gmLink(), 390, 844).go("/setup");
        gm.press("Add a metamagic feat")
                .type("The feat's name", "Searing Spell")
                .tick("empower");
        gm.submit("Add the feat", "Searing is now one of the group's metamagic feats");
        assertThat(gm.main().locator("#own-feats")).containsText("+1 level; as empower");

        gm.open("Add a caster", "Add a caster").type("Name", "Ona").type("Class", "oracle");
        gm.type("Mystery", "flame").pick("Energy", "negative").type("Cha", 18);
        assertThat(gm.dialog().locator("#mystery-names option[value=battle]")).hasCount(1);
        assertThat(gm.dialog().locator("#pick-bloodline")).hasCount(0);
        gm.press("Add the caster");
        assertThat(gm.dialog()).isHidden();
        assertThat(ona(table).picks()).isEqualTo(Map.of(ClassPick.MYSTERY, "flame"));
        assertThat(ona(table).channel()).isEqualTo(Energy.NEGATIVE);

        gm.go("").act("Ona", "Edit the sheet", "Edit the sheet");
        TableCommands.gm(table, "{'command':'edit','caster':'Ona','sheet':{'channel':'positive'}}");
        gm.type("Mystery", "").press("Bonuses and notes");
        gm.type("Caster levels only for", "fire").type("How many", 1);
        gm.submit("Save", "Ona's sheet is updated");
        assertThat(ona(table).picks()).isEmpty();
        assertThat(ona(table).clBonuses()).isEqualTo(Map.of("fire", 1));
        assertThat(ona(table).channel())
                .as("what changed while the form was open")
                .isEqualTo(Energy.POSITIVE);
    }

    private static Sheet ona(LiveCampaign table) {
        return table.seenBy(User.GM).caster("Ona").sheet();
    }
}
