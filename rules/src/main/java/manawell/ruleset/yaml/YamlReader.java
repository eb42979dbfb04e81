package manawell.ruleset.yaml;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import manawell.util.BadInput;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** Reads YAML into {@link YamlNode}s, refusing aliases, repeated keys and input past its limits. */
public final class YamlReader {
    /** The longest file, in characters. */
    public static final int SIZE_LIMIT = 256 * 1024;

    /** The deepest nesting. */
    public static final int DEPTH_LIMIT = 20;

    private final Origin origin;
    private final String text;
    private final Iterator<Event> events;

    private YamlReader(Origin origin, String text) {
        this.origin = origin;
        this.text = text;
        this.events =
                new Parse(LoadSettings.builder().build()).parseString(text).iterator();
    }

    /** Reads {@code text}, calling it {@code file} in errors. */
    public static YamlNode read(String file, String text) {
        if (text.length() > SIZE_LIMIT) {
            throw new BadInput(file + ": a ruleset can have at most " + SIZE_LIMIT + " characters");
        }
        // Text copied from a web page or a chat brings no-break spaces and a Markdown fence. Line numbers stay.
        return read(Origin.file(file), text.replace('\u00A0', ' ').replaceAll("(?m)^```\\w*[ \\t]*$", ""));
    }

    /** Reads a text that may have been merged from several files, and so be longer than any one of them may be. */
    public static YamlNode read(Origin origin, String text) {
        try {
            return new YamlReader(origin, text.startsWith("\uFEFF") ? text.substring(1) : text).document();
        } catch (MarkedYamlEngineException e) {
            String problem = String.valueOf(e.getProblem()).replaceAll("\\s+", " ");
            throw at(origin, line(e.getProblemMark()), "").fault("not valid YAML: " + problem);
        } catch (YamlEngineException e) {
            throw new BadInput(origin.otherwise() + ": not valid YAML in UTF-8: " + e.getMessage());
        } catch (NumberFormatException e) {
            // SnakeYAML reads the number after a backslash without checking its size.
            throw new BadInput(origin.otherwise() + ": not valid YAML: a number after a backslash is no character");
        }
    }

    private YamlNode document() {
        events.next();
        if (events.next().getEventId() != Event.ID.DocumentStart) {
            throw at(origin, 1, "").fault("the file is empty");
        }
        Event first = events.next();
        YamlNode root = node(first, line(first.getStartMark()), "", 0);
        events.next();
        Event last = events.next();
        if (last.getEventId() != Event.ID.StreamEnd) {
            throw at(origin, line(last.getStartMark()), "").fault("expected one ruleset, found a second");
        }
        return root;
    }

    private YamlNode node(Event event, int line, String path, int depth) {
        YamlNode place = at(origin, line, path);
        if (depth > DEPTH_LIMIT) {
            throw place.fault("nested deeper than " + DEPTH_LIMIT + " levels");
        }
        return switch (event.getEventId()) {
            case Scalar -> scalar((ScalarEvent) event, place);
            case SequenceStart -> list(place, depth);
            case MappingStart -> map(place, depth);
            default -> throw place.fault("aliases (*name) are not allowed; write the value out");
        };
    }

    private static YamlNode scalar(ScalarEvent event, YamlNode place) {
        String text = event.getValue();
        if (isEmpty(event)) {
            throw place.fault("expected a value; write null to remove an entry");
        }
        return event.isPlain() && (text.equalsIgnoreCase("null") || text.equals("~")) ? place : place.withScalar(text);
    }

    private YamlNode list(YamlNode place, int depth) {
        List<YamlNode> items = new ArrayList<>();
        for (Event item = events.next(); item.getEventId() != Event.ID.SequenceEnd; item = events.next()) {
            items.add(node(item, line(item.getStartMark()), place.path(), depth + 1));
        }
        return new YamlNode(origin, place.line(), place.path(), null, items, null);
    }

    private YamlNode map(YamlNode place, int depth) {
        Map<String, YamlNode> entries = new LinkedHashMap<>();
        YamlNode previous = null;
        for (Event key = events.next(); key.getEventId() != Event.ID.MappingEnd; key = events.next()) {
            int line = line(key.getStartMark());
            String name = node(key, line, place.path(), depth + 1).text();
            Event given = events.next();
            if (isEmpty(given) && !isFollowedByColon(key)) {
                throw loneKey(name, at(origin, line, place.path()), previous);
            }
            YamlNode value = node(given, line, place.path().isEmpty() ? name : place.path() + "." + name, depth + 1);
            previous = value;
            YamlNode earlier = entries.put(name, value);
            if (earlier != null) {
                throw value.fault("this key was already given on line " + earlier.line());
            }
        }
        return place.withMap(entries);
    }

    private static boolean isEmpty(Event event) {
        return event instanceof ScalarEvent scalar
                && scalar.isPlain()
                && scalar.getValue().isEmpty();
    }

    private boolean isFollowedByColon(Event key) {
        int end = text.offsetByCodePoints(0, key.getEndMark().orElseThrow().getIndex());
        return text.substring(end).stripLeading().startsWith(":");
    }

    /** Inside braces, YAML takes whatever stands between two commas for a key, even the rest of a formula. */
    private static BadInput loneKey(String name, YamlNode place, @Nullable YamlNode previous) {
        if (name.contains(":")) {
            return place.fault("expected a space after the colon in \"" + name + "\"");
        }
        return previous == null || previous.scalar() == null
                ? place.fault("expected a colon and a value after \"" + name + "\"")
                : previous.fault("inside { } a comma ends a value, so this one stops at \"" + previous.text()
                        + "\"; put the whole value in quotes");
    }

    private static YamlNode at(Origin origin, int line, String path) {
        return new YamlNode(origin, line, path, null, null, null);
    }

    private static int line(Optional<Mark> mark) {
        return mark.map(at -> at.getLine() + 1).orElse(1);
    }
}
