package manawell.words;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** One of the text files of sentences, whose form {@code events.txt} explains. */
final class Phrasebook {
    static final Phrasebook PHRASES = new Phrasebook("phrases.txt");

    /** A sentence, and the tests that its facts must pass. */
    record Line(List<String> tests, String text) {}

    private final Map<String, List<Line>> lines = new LinkedHashMap<>();

    Phrasebook(String file) {
        for (String line : read(file).split("\n", -1)) {
            if (!line.isBlank() && !line.startsWith("#")) {
                int colon = line.indexOf(": ");
                List<String> head = List.of(line.substring(0, colon).split(" ", -1));
                lines.computeIfAbsent(head.get(0), key -> new ArrayList<>())
                        .add(new Line(head.subList(1, head.size()), line.substring(colon + 2)));
            }
        }
    }

    private static String read(String file) {
        try (InputStream in = Objects.requireNonNull(Phrasebook.class.getResourceAsStream(file), file)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Set<String> keys() {
        return lines.keySet();
    }

    List<Line> linesOf(String key) {
        return lines.getOrDefault(key, List.of());
    }

    /** The words for one value of a fact, or the value itself. */
    static String phrase(String fact, String value) {
        List<Line> found = PHRASES.linesOf(fact + "." + value);
        return found.isEmpty() ? value.replace('-', ' ') : found.get(0).text();
    }
}
