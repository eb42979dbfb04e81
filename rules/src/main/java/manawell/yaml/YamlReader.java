package manawell.yaml;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import manawell.input.BadInput;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** Reads YAML into {@link Node}s, refusing aliases, repeated keys and input past its limits. */
public final class YamlReader {
    /** The longest file, in characters. */
    public static final int SIZE_LIMIT = 256 * 1024;

    /** The deepest nesting. */
    public static final int DEPTH_LIMIT = 20;

    private final String file;
    private final Iterator<Event> events;

    private YamlReader(String file, String text) {
        this.file = file;
        this.events =
                new Parse(LoadSettings.builder().build()).parseString(text).iterator();
    }

    /** Reads {@code text}, calling it {@code file} in complaints. */
    public static Node read(String file, String text) {
        if (text.length() > SIZE_LIMIT) {
            throw new BadInput(file + ": a ruleset can have at most " + SIZE_LIMIT + " characters");
        }
        try {
            return new YamlReader(file, text.startsWith("\uFEFF") ? text.substring(1) : text).document();
        } catch (MarkedYamlEngineException e) {
            String problem = String.valueOf(e.getProblem()).replaceAll("\\s+", " ");
            throw new BadInput(file + ":" + line(e.getProblemMark()) + ": not valid YAML: " + problem);
        } catch (YamlEngineException e) {
            throw new BadInput(file + ": not valid YAML in UTF-8: " + e.getMessage());
        }
    }

    private Node document() {
        events.next();
        if (events.next().getEventId() != Event.ID.DocumentStart) {
            throw new BadInput(file + ":1: the file is empty");
        }
        Event first = events.next();
        Node root = node(first, line(first.getStartMark()), "", 0);
        events.next();
        Event last = events.next();
        if (last.getEventId() != Event.ID.StreamEnd) {
            throw new BadInput(file + ":" + line(last.getStartMark()) + ": expected one ruleset, found a second");
        }
        return root;
    }

    private Node node(Event event, int line, String path, int depth) {
        Node place = new Node(file, line, path, null, null, null);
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

    private static Node scalar(ScalarEvent event, Node place) {
        String text = event.getValue();
        if (event.isPlain() && text.isEmpty()) {
            throw place.fault("expected a value; write null to remove an entry");
        }
        return event.isPlain() && (text.equalsIgnoreCase("null") || text.equals("~")) ? place : place.withScalar(text);
    }

    private Node list(Node place, int depth) {
        List<Node> items = new ArrayList<>();
        for (Event item = events.next(); item.getEventId() != Event.ID.SequenceEnd; item = events.next()) {
            items.add(node(item, line(item.getStartMark()), place.path(), depth + 1));
        }
        return new Node(file, place.line(), place.path(), null, items, null);
    }

    private Node map(Node place, int depth) {
        Map<String, Node> entries = new LinkedHashMap<>();
        for (Event key = events.next(); key.getEventId() != Event.ID.MappingEnd; key = events.next()) {
            int line = line(key.getStartMark());
            String name = node(key, line, place.path(), depth + 1).text();
            Node value =
                    node(events.next(), line, place.path().isEmpty() ? name : place.path() + "." + name, depth + 1);
            Node earlier = entries.put(name, value);
            if (earlier != null) {
                throw value.fault("this key was already given on line " + earlier.line());
            }
        }
        return place.withMap(entries);
    }

    private static int line(Optional<Mark> mark) {
        return mark.map(at -> at.getLine() + 1).orElse(1);
    }
}
