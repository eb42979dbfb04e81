package manawell.browser.same;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.Stream;
import manawell.ruleset.Cookbook;
import manawell.ruleset.Rulesets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Loads rulesets, good and bad. */
class SameRulesetsTest {
    @RegisterExtension
    static final Editions EDITIONS = new Editions();

    private static Reply start(String text) {
        return EDITIONS.ask(Call.post(
                "/api/campaigns",
                Map.of("name", EDITIONS.newName(), "rules", Map.of("name", "house.yaml", "text", text))));
    }

    private static void play() {
        EDITIONS.command("{'command':'add','caster':'Ana','sheet':{'classes':['wizard:7'],'scores':{'int':17}}}");
        EDITIONS.command("{'command':'cast','caster':'Ana','spell':'fireball','seed':1}");
        EDITIONS.ask(Call.get(Editions.API + "/prices", "caster", "Ana"));
    }

    @Test
    void everyBuiltInRulesetIsAlike() {
        for (String name : Rulesets.BUILT_IN) {
            EDITIONS.start(name, "pf1");
            play();
        }
    }

    @Test
    void everyFileOfTheCookbookIsAlike() {
        for (String name : Cookbook.NAMES) {
            assertThat(start(Cookbook.text(name)).status()).as(name).isEqualTo(201);
            play();
            EDITIONS.done(Call.get(Editions.PAGES + "/setup"));
        }
    }

    static Stream<String> oddFormulas() {
        return Stream.of(
                "1 / 0",
                "9 / (level - 7)",
                "level % 0",
                "999999 * 999999 * 999999 * 999999 * level",
                "99999999999999999999",
                "0.0000000000000000000001",
                "1e400",
                "0x10",
                "2 ^ 100",
                "round(-5 / 2) + floor(-7 / 2) + ceil(-1 / 3) + 20.5",
                "(".repeat(195) + "level" + ")".repeat(195),
                "-".repeat(398) + "1",
                "1+".repeat(199) + "1",
                "1+".repeat(200) + "1",
                "max(,)",
                "min(1, )) + (",
                "1d0",
                "3 x level",
                "lével × ½",
                "٣ + level",
                "levl");
    }

    @ParameterizedTest
    @MethodSource("oddFormulas")
    void anOddFormulaGetsTheSameAnswer(String formula) {
        if (start("extends: spell-points\npool: {max: \"" + formula + "\"}").status() == 201) {
            play();
        }
    }

    static Stream<String> badFiles() {
        return Stream.of(
                "",
                "pool: [",
                "pool:\n\tmax: 1",
                "pool: {max: 1}\npool: {max: 2}",
                "pool: " + "[".repeat(5000),
                "a: &a [*a]",
                "pool: *nowhere",
                "pool: !!binary x",
                "title: \"\\q\"",
                "title: \"\\UFFFFFFFF\"",
                "title: \1",
                "%YAML 9.9\n---\n@",
                "# long\n".repeat(40_000),
                "extends: spel-points",
                "extends: spell-points\nname: \"a/b\"",
                "extends: spell-points\nrecovry: {}",
                "extends: spell-points\nvalues: {a: b, b: c, c: a}\npool: {max: a}",
                "extends: spell-points\ntables: {t: {99999999999: 1}}");
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("badFiles")
    void aBadFileGetsTheSameComplaint(String text) {
        assertThat(start(text).status()).isEqualTo(400);
    }
}
