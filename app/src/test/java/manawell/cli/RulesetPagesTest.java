package manawell.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import manawell.ruleset.Ruleset;
import manawell.ruleset.Rulesets;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

class RulesetPagesTest {

    @ParameterizedTest
    @FieldSource("manawell.ruleset.Rulesets#BUILT_IN")
    void eachRulesetsPageNamesItsSettings(String name) throws IOException {
        String page = Files.readString(Path.of("..", "docs", "rulesets", name + ".md"));
        assertThat(page).contains("## Settings", "## Rulings", "## Reconstructed");
        Ruleset.of(Rulesets.builtIn(name), Map.of()).settings().forEach(setting -> assertThat(page)
                .contains("`" + setting.key() + "`"));
    }
}
