package manawell.ruleset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import java.util.Optional;
import manawell.command.RulesetSource;
import manawell.figures.Trial;
import manawell.input.BadInput;
import manawell.yaml.YamlReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

class RulesetsTest {

    private static RulesetSource read(String text) {
        return Trial.resolve("house.yaml", text, Rulesets.Parents.NONE);
    }

    @ParameterizedTest
    @FieldSource("manawell.ruleset.Rulesets#BUILT_IN")
    void aBuiltInRulesetIsReadAsAUsersIsAndWorksWithEverySetting(String name) {
        RulesetSource source = read(Rulesets.builtInText(name));
        assertThat(source).isEqualTo(Rulesets.builtIn(name));
        assertThat(read(source.text())).isEqualTo(source);
        for (Setting setting : Ruleset.of(source, Map.of()).settings()) {
            setting.choices().stream()
                    .skip(1)
                    .forEach(value -> Trial.run(Ruleset.of(source, Map.of(setting.key(), value))));
        }
    }

    @Test
    void reconstructedFiguresAreMarked() {
        assertThat(Rulesets.BUILT_IN.stream().filter(name -> !Ruleset.of(Rulesets.builtIn(name), Map.of())
                        .about()
                        .reconstructed()
                        .isEmpty()))
                .containsExactly("strain", "yagura", "arcane-accumulation");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            textBlock =
                    """
            strain | recovry: {} | recovry: unknown key; did you mean "recovery"?
            strain | pool: {maks: 3} | pool.maks: unknown key
            strain | pool: {max: {scroe: 3}} | pool.max.scroe: this is nearly the name of the term "score"
            strain | recovery: {huorly: {gain: 1}} | recovery.huorly: unknown kind of recovery "huorly"; did you mean "hourly"?
            strain | recovery: {nihgt: null} | recovery.nihgt: there is no such entry to remove; did you mean "night"?
            strain | recovery: | recovery: expected a value; write null to remove an entry
            strain | recovery: {hourly: {during: [slep]}} | recovery.hourly.during: unknown activity "slep"
            strain | values: {scoreFactr: 2} | values.scoreFactr: no formula uses this name; did you mean "scoreFactor"?
            strain | tables: {straincost: {1: [1]}} | tables.straincost: no formula uses this name
            strain | tables: {strainCost: {1: [3, 1.5]}} | tables.strainCost.1: the value must be a whole number
            strain | tables: {strainCost: {1: 3}} | tables.strainCost.1: expected a list
            strain | classes: {wizzard: {values: {classDc: 1}}} | classes.wizzard: no game has this class
            strain | classes: {wizard: {values: {clasDc: 1}}} | classes.wizard.values.clasDc: the ruleset has no such value
            strain | classes: {seer: {like: wizard, spellList: wizzard}} | classes.seer.spellList: unknown class "wizzard"
            strain | classes: {a: {like: b}, b: {like: a}} | classes.b.like: these classes are like each other in a loop
            strain | cost: {base: levl + 1} | cost.base: unknown name "levl"; did you mean "level"?
            strain | cost: {base: strainCost(level)} | cost.base: expected 2 values in strainCost(...), found 1
            strain | cost: {base: 9^9^9} | cost.base: expected a formula
            strain | cost: {base: 1e9999999} | cost.base: expected a plain number
            strain | cost: {base: 2 +} | cost.base: expected a formula
            strain | cost: {base: sl - 3} | cost.base: "sl - 3" fails at level 1: it gives -3, expected 0 or more
            strain | cost: {base: 9 / (level - 4) / (level - 4)} | fails at level 4: it divides by zero
            strain | pool: {max: 20 / mod} | with scores of 10
            strain | pool: {max: 999999999 * 999999999 * 999999999} | it overflows
            strain | values: {classDc: scoreFactor, scoreFactor: classDc} | these values depend on each other in a loop
            strain | pool: {shared: maybe} | pool.shared: expected true or false, found "maybe"
            strain | pool: {max: 1, max: 2} | pool.max: this key was already given on line 2
            strain | pool: {unit: &a mana, max: *a} | pool.max: aliases (*name) are not allowed
            strain | borrows: {wells: strain} | borrows.wells: strain has no such section
            slots | thresholds: {fatigued: 1} | thresholds: slots are not points
            slots | recovery: {hourly: {gain: 1}} | recovery.hourly: slots come back whole
            """)
    void aMistakeIsReportedWithItsPlace(String parent, String line, String message) {
        assertThatThrownBy(() -> read("extends: " + parent + "\n" + line))
                .isInstanceOf(BadInput.class)
                .hasMessageStartingWith("house.yaml:2: ")
                .hasMessageContaining(message)
                .hasMessageNotContaining("\n");
    }

    @Test
    void aLoopOfExtendsIsRefused() {
        Rulesets.Parents files =
                (name, from) -> Optional.of(new Rulesets.File(name, name.equals("a") ? "extends: b" : "extends: a"));
        assertThatThrownBy(() -> Rulesets.resolve("a", "extends: b", files))
                .hasMessageContaining("extend each other in a loop: a, b");
    }

    @Test
    void aRulesetFromAPageCannotNameAFile() {
        assertThatThrownBy(() -> read("extends: ../secret.yaml")).hasMessageContaining("extends: unknown ruleset");
    }

    @Test
    void inputPastTheLimitsIsRefused() {
        assertThatThrownBy(() -> read("#".repeat(YamlReader.SIZE_LIMIT + 1))).hasMessageContaining("at most");
        assertThatThrownBy(() -> read("pool: " + "[".repeat(100) + "]".repeat(100)))
                .hasMessageContaining("nested deeper");
    }

    @Test
    void aFileAsWindowsSavesItReadsTheSame() {
        String text = "extends: strain\ncost:\n  base: sl\n";
        assertThat(read("\uFEFF" + text.replace("\n", "\r\n"))).isEqualTo(read(text));
    }
}
