package manawell.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import manawell.table.Tables;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Plays every script under {@code src/test/resources/plays}, or those whose path contains {@code -Dplays=TEXT}. */
class PlaysTest {
    private static final Path PLAYS = Path.of("src/test/resources/plays");

    @TestFactory
    List<DynamicTest> everyScriptAnswersAsItExpects() throws IOException {
        try (Stream<Path> files = Files.walk(PLAYS)) {
            List<DynamicTest> tests = files.filter(file -> file.toString().endsWith(".play"))
                    .filter(file -> file.toString().contains(System.getProperty("plays", "")))
                    .sorted()
                    .map(file -> DynamicTest.dynamicTest(PLAYS.relativize(file).toString(), () -> assertThat(
                                    String.join("\n", faults(file, Files.readAllLines(file))))
                            .isEmpty()))
                    .toList();
            assertThat(tests).isNotEmpty();
            return tests;
        }
    }

    @Test
    void aWrongExpectationIsCaught() {
        List<String> lines = List.of(
                "new c --rules strain",
                "add Kim --class wizard:5 --int 18 #= Kim.max=21",
                "cast Kim wish",
                "cast Kim nonsense #= ok=false",
                "cast Kim sleep #= noevent=cast",
                "cast Kim sleep #= Kim.lft=1");
        assertThat(faults(PLAYS.resolve("x.play"), lines))
                .extracting(fault -> fault.substring(0, "x.play:2".length()))
                .containsExactly("x.play:2", "x.play:3", "x.play:4", "x.play:5", "x.play:6");
    }

    private static List<String> faults(Path file, List<String> lines) {
        List<String> faults = new ArrayList<>();
        Runner runner = new Runner(file.getParent());
        try (Home home = new Home(Tables::scratch)) {
            for (int i = 0; i < lines.size(); i++) {
                List<String> words = ScriptLine.words(lines.get(i));
                if (!words.isEmpty()) {
                    Runner.Ran ran = runner.run(
                            home,
                            Stream.concat(Stream.of("--json"), words.stream()).toList());
                    List<String> unmet = Expectations.unmet(lines.get(i), ran.status(), ran.json());
                    if (!unmet.isEmpty()) {
                        faults.add(file.getFileName() + ":" + (i + 1) + ": " + String.join(" ", words) + ": "
                                + String.join("; ", unmet));
                    }
                }
            }
        }
        return faults;
    }
}
