package manawell.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The charts in the docs are what the commands beside them draw. {@code -Ddocs.rewrite} draws them again. */
class BalanceChartsTest {
    private static final Path DOCS = Path.of("../docs");

    @TempDir
    Path folder;

    private static List<String> all(String pattern, String page) {
        return Pattern.compile(pattern)
                .matcher(page)
                .results()
                .map(found -> found.group(1))
                .toList();
    }

    /** Without its styles, which follow the theme of the pages. */
    private static String drawing(Path chart) throws IOException {
        return Files.readString(chart).replaceFirst("(?s)<style>.*</style>", "");
    }

    @Test
    void everyChartIsCurrent() throws IOException {
        String page = Files.readString(DOCS.resolve("balance.md"));
        for (String file : all("(?s)```yaml\n# (.*?)```", page)) {
            Files.writeString(folder.resolve(file.lines().findFirst().orElseThrow()), "# " + file);
        }
        new Runner(folder).given(all("\\$ manawell (.* --charts .*)", page).toArray(String[]::new));
        List<String> charts = all("\\((images/.*\\.svg)\\)", page);
        assertThat(charts).isNotEmpty();
        for (String chart : charts) {
            Path drawn = folder.resolve("docs").resolve(chart);
            if (System.getProperty("docs.rewrite") != null) {
                Files.createDirectories(DOCS.resolve(chart).getParent());
                Files.write(DOCS.resolve(chart), Files.readAllBytes(drawn));
            }
            assertThat(drawing(DOCS.resolve(chart)))
                    .as("%s (-Ddocs.rewrite mends it)", chart)
                    .isEqualTo(drawing(drawn));
        }
    }
}
