package manawell.browser.same;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.microsoft.playwright.Page;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import manawell.browser.standin.regex.Translation;
import manawell.web.Chromium;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the translation of patterns to what the JVM finds with them. */
class TranslationTest {
    private static final String FIND_ALL =
            """
            ([source, groups]) => [...text.matchAll(new RegExp(source, "dgu"))]
              .map(({ indices }) => Array.from({ length: groups + 1 }, (_, i) => (i ? indices.groups["g" + i] : indices[0]) ?? "-1,-1").join(" "))
              .join(";")""";

    @Test
    void everyPatternThatTheCodeKeepsFindsTheSameInTheSampleFiles() throws Exception {
        StringBuilder text = new StringBuilder("Zoë’s 2d6 + ½ level\r\nÉTÉ\u00a0x2 (3)\r\u2028+1 foe per 2 levels\n");
        for (Path file : SameImportsTest.filesIn(SameImportsTest.SAMPLES)) {
            text.append(new String(Files.readAllBytes(file), StandardCharsets.UTF_8));
        }
        List<Pattern> patterns = keptPatterns();
        assertThat(patterns).hasSizeGreaterThan(100);
        try (Page page = Chromium.shared().newPage()) {
            page.evaluate("(all) => { globalThis.text = all; }", text.toString());
            for (Pattern pattern : patterns) {
                // The flags of a compiled pattern include those that it sets itself.
                int flags = pattern.pattern().matches("(?s).*\\(\\?[ims]+\\).*") ? 0 : pattern.flags();
                Translation translation = new Translation(pattern.pattern(), flags);
                assertThat(page.evaluate(FIND_ALL, List.of(translation.source(), translation.groups())))
                        .as(pattern.pattern())
                        .isEqualTo(pattern.matcher(text)
                                .results()
                                .map(TranslationTest::spans)
                                .collect(Collectors.joining(";")));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"[a-z&&[^b]]", "\\Qa\\E", "(?x)a", "(?>a)", "\\p{IsLatin}", "(?<=a++)b", "(a", "a)"})
    void whatHasNoTranslationIsRefused(String pattern) {
        assertThatThrownBy(() -> new Translation(pattern, 0)).isInstanceOf(UnsupportedOperationException.class);
    }

    private static String spans(MatchResult match) {
        return IntStream.rangeClosed(0, match.groupCount())
                .mapToObj(group -> match.start(group) + "," + match.end(group))
                .collect(Collectors.joining(" "));
    }

    private static List<Pattern> keptPatterns() throws IOException, ReflectiveOperationException {
        List<Pattern> patterns = new ArrayList<>();
        for (String module : List.of("rules", "lab", "app")) {
            Path classes = Path.of("..", module, "target/classes");
            for (Path file : SameImportsTest.filesIn(classes.resolve("manawell"))) {
                String name = classes.relativize(file).toString().replaceAll("[/\\\\]", ".");
                if (name.endsWith(".class") && !name.matches("manawell\\.(cli|server|store\\.sqlite)\\..*")) {
                    Class<?> type = Class.forName(
                            name.replaceFirst("\\.class$", ""), false, Translation.class.getClassLoader());
                    for (Field field : type.getDeclaredFields()) {
                        if (field.getType() == Pattern.class && Modifier.isStatic(field.getModifiers())) {
                            field.setAccessible(true);
                            patterns.add((Pattern) field.get(null));
                        }
                    }
                }
            }
        }
        return patterns;
    }
}
