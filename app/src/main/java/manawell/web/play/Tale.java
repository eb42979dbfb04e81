package manawell.web.play;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import manawell.event.Event;
import manawell.event.Happening;
import manawell.table.Answer;
import manawell.table.Entry;
import manawell.value.Copy;
import manawell.words.Times;
import manawell.words.Words;

/** Log entries in sentences. */
public final class Tale {
    private static final int SHORT = 4;
    private static final Map<String, String> TAKEBACKS = Map.of("undo", "Undid", "redo", "Redid");

    private Tale() {}

    public static List<String> of(Entry entry) {
        return lines(entry, entry.events());
    }

    /** A few lines, without the fall in a pool that a cast's price already tells. */
    public static List<String> brief(Entry entry) {
        return shortened(lines(
                entry,
                Copy.except(
                        entry.events(),
                        event -> event.kind() == Happening.LOST
                                && event.fact("cause").equals("cast"))));
    }

    private static List<String> lines(Entry entry, List<Event> events) {
        if (events.isEmpty()) {
            String takeback = TAKEBACKS.get(entry.command());
            return List.of(
                    takeback != null
                            ? takeback + " entry " + entry.target() + "."
                            : entry.command().equals("new")
                                    ? "The campaign begins."
                                    : Words.capital(entry.command().replace('-', ' ')) + ".");
        }
        return events.stream()
                .map(event -> (event.at() == entry.clock() ? "" : Words.capital(Times.moment(event.at())) + ": ")
                        + Words.of(event))
                .toList();
    }

    /** What to tell the one who asked. */
    public static List<String> of(Answer answer) {
        Entry entry = Objects.requireNonNull(answer.entry());
        String takeback = TAKEBACKS.get(entry.command());
        return takeback != null && answer.target() != null
                ? List.of(takeback + ": " + headline(answer.target()))
                : brief(entry);
    }

    public static String headline(Entry entry) {
        return entry.events().stream()
                .filter(Round::isCast)
                .map(Words::of)
                .findFirst()
                .orElseGet(() -> of(entry).get(0));
    }

    private static List<String> shortened(List<String> lines) {
        return lines.size() <= SHORT + 1
                ? lines
                : Copy.plus(lines.subList(0, SHORT), "And " + (lines.size() - SHORT) + " more in the log.");
    }
}
