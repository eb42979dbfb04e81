package manawell.importer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import manawell.importer.homebrew.ScalingNotation;
import manawell.importer.homebrew.SpellForm;
import manawell.input.BadInput;
import manawell.spell.Effects;
import manawell.spell.Game;
import manawell.spell.Library;
import manawell.spell.Scaling;
import manawell.spell.School;
import manawell.spell.Spell;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HomebrewTest {
    private static List<Spell> sheet(String csv) {
        return ((Found.Spells) Samples.read(csv)).spells();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            1d6/level, max 10d6                                    | fireball
            d6 per caster level (maximum 10d6)                     | fireball
            1d6/CL, max at level 10                                | fireball
            1d8 per two levels up to 5d8                           | holy smite
            2d6/level, max 40d6                                    | disintegrate
            1d8+1/level (max +5) healing                           | cure light wounds
            1d8 + 1 per level, max 1d8+5                           | inflict light wounds
            10/level healing, max 150                              | heal
            1 missile (1d4+1) +1 per 2 levels after 1st, max 5     | magic missile
            1 ray (4d6 each) at 3, 2 at 7, 3 at 11                 | scorching ray
            +2 deflection bonus, +1 per 6 levels, max +5           | shield of faith
            """)
    void theNotationSaysWhatTheCatalogueDoes(String notation, String spell) {
        Scaling expected = new Library(Game.V35, Map.of()).find(spell).scaling().get(0);
        assertThat(ScalingNotation.parse(notation)).containsExactly(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "lots",
                "3d6",
                "1d6/level, max 10d8",
                "0/level",
                "1d6/0 levels",
                "2 at 5, 1 at 7",
                "1d6/level 7 9"
            })
    void unclearScalingIsRefused(String notation) {
        assertThatThrownBy(() -> ScalingNotation.parse(notation))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(notation);
    }

    @Test
    void readsEveryColumn() {
        List<Spell> spells = sheet(Samples.text("spells.csv"));
        assertThat(spells.get(0).levels()).isEqualTo(Map.of("sorcerer", 2, "wizard", 2, "druid", 3));
        assertThat(spells)
                .extracting(Spell::school)
                .containsExactly(School.EVOCATION, School.CONJURATION, School.ILLUSION, School.UNIVERSAL);
        assertThat(spells).extracting(Spell::castingRounds).containsExactly(0, 1, 100, 0);
        assertThat(Effects.describe(spells.get(3).scaling().get(0), 7)).isEqualTo("3 thorns (1d6 each)");
    }

    @Test
    void blankScalingIsUnknownAndNoneIsKnown() {
        assertThat(sheet("name,levels,scaling\nA,bard 1,\nB,bard 1,None"))
                .extracting(Spell::scalingKnown)
                .containsExactly(false, true);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Our spells;;\r\n;;\r\nSPELL NAME;Class;Level\r\n;;\r\nGlint;Sor, Wiz;2,0\r\n",
                "sep=;\n Name ; Sorcerer ; Wizard ; Cleric\nGlint;2;2;\n",
                "Level\tSpell\nsorcerer:2;wizard:2\tGlint\nLevel\tSpell\nSor/Wiz 2nd\tGlint"
            })
    void layoutsOfOneSheetAgree(String csv) {
        assertThat(sheet(csv)).containsExactly(new SpellForm("Glint", "sorcerer 2, wizard 2", "", "", "").toSpell());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            Glint,3                  | row 4: levels "3": give each class and its level
            Glint,wizard 12          | row 4: a spell's level must be from 0 to 9, not 12
            Glint,wizard -1          | row 4: levels "wizard -1"
            Glint,wizzard 1          | row 4: unknown class "wizzard"; did you mean "wizard"?
            Glint,wizard 1, bard 2   | row 4: it has more cells than the header
            ',wizard 1'              | row 4: a spell needs a name
            SPARK,bard 2             | row 4: SPARK is also on row 3, with other figures
            '"Glint,wizard 1'        | row 4: its quotation marks do not pair up
            """)
    void anAmbiguousRowIsNamed(String row, String complaint) {
        assertThatThrownBy(() -> sheet("Title\nname,levels\nSpark,bard 1\n" + row))
                .hasMessageStartingWith(complaint);
    }
}
