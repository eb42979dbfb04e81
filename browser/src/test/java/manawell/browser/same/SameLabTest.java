package manawell.browser.same;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import manawell.ruleset.Cookbook;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Asks the lab small questions, and opens a shared system. */
class SameLabTest {
    @RegisterExtension
    static final Editions EDITIONS = new Editions();

    private static final String LAB = Editions.PAGES + "/lab";
    private static final Path SYSTEM = Path.of("../app/src/test/resources/manawell/web/system");

    @BeforeEach
    void start() {
        EDITIONS.start("spell-points", "3.5");
    }

    private static Call question(String path, String... fields) {
        return Call.form(LAB + path, "class=wizard&fights=2&rounds=2&gap=1h&doing=rest&plan=best&level=5".split("[&=]"))
                .with(fields);
    }

    private static String findings(Call question) {
        String body = EDITIONS.done(question).body();
        assertThat(body).startsWith("=");
        return body;
    }

    @Test
    void thePagesAreAlike() {
        List.of("", "/odds", "/editor").forEach(page -> EDITIONS.done(Call.get(LAB + page)));
    }

    @Test
    void aComparisonAndItsReportsAreAlike() {
        String[] rules = {"rules", "spell-points", "rules", "strain"};
        findings(question("", rules));
        findings(question("", "rules", "mana-points", "spell", "fireball", "metamagic", "empower", "level", "12"));
        EDITIONS.done(question("/report.html", rules).asQuery());
        EDITIONS.done(question("/report.csv", rules).asQuery());
    }

    @Test
    void theOddsAreAlike() {
        findings(question("/odds", "rules", "strain", "plan", "top", "rounds", "6"));
        findings(question("/odds", "rules", "arcane-accumulation", "plan", "greedy"));
    }

    @Test
    void anEstimateIsAlike() {
        String rules =
                """
                pool: {max: 10 * level}
                cost: {base: sl}
                recovery: {night: {}}
                counters: {a: {resets: night}, b: {resets: night}, c: {resets: night}}
                afterCast:
                  one: {roll: 1d100, add: {a: roll}}
                  two: {roll: 1d100, add: {b: roll}}
                  three: {roll: 1d100, add: {c: roll}}
                beforeCast:
                  slip: {if: a + b > c + 150, fizzle: true}
                """;
        EDITIONS.done(Call.post(
                "/api/campaigns", Map.of("name", EDITIONS.newName(), "rules", Map.of("name", "wild", "text", rules))));
        EDITIONS.command("{'command':'add','caster':'Ana','sheet':{'classes':['wizard:1'],'scores':{'int':17}}}");
        assertThat(findings(question("/odds", "rules", "wild", "caster", "Ana (wizard)", "plan", "top")))
                .contains("are estimates");
    }

    @Test
    void theEditorsReviewAndTuningAreAlike() throws IOException {
        String embers = Files.readString(SYSTEM.resolve("embers.yaml"));
        Call editor = question("/editor", "rules", "spell-points", "rules.text", embers);
        findings(editor);
        findings(editor.with("tune", "true", "match", "slots", "vary", "pool"));
    }

    @Test
    void theEditorsHelpIsAlike() {
        String text = Cookbook.text(Cookbook.NAMES.get(0)) + "\ncost:\n  base: le\n";
        for (int cursor = text.length(); cursor >= 0; cursor -= 1 + (text.length() - cursor) / 3) {
            EDITIONS.done(Call.form(LAB + "/editor/help", "text", text, "cursor", Integer.toString(cursor)));
        }
    }

    @Test
    void aSharedSystemIsAlikeWholeOrCutShort() throws IOException {
        String link = Files.readString(SYSTEM.resolve("embers.link")).strip().substring(1);
        String[] fields = link.substring(link.indexOf('?') + 1).split("[&=]");
        EDITIONS.done(Call.get(link));
        EDITIONS.done(Call.get("/system/file", fields));
        EDITIONS.done(Call.form("/system/caster", fields).with("class", "cleric", "level", "3"));
        findings(Call.form("/system", fields).with("class", "wizard", "fights", "2", "rounds", "2"));
        for (int cut : new int[] {1, 2, 3, 40, 150}) {
            assertThat(EDITIONS.ask(Call.get(link.substring(0, link.length() - cut)))
                            .status())
                    .isEqualTo(400);
        }
    }
}
