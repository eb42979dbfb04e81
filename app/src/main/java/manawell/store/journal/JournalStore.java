package manawell.store.journal;

import static manawell.store.journal.JournalLine.encoded;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import manawell.store.Row;
import manawell.store.memory.MemoryStore;
import org.jspecify.annotations.Nullable;

/** A campaign in memory that writes each of its changes as a line, and can make the change that such a line tells of. */
final class JournalStore extends MemoryStore {
    private final List<String> unsaved = new ArrayList<>();
    private long replayed;

    @Override
    public String label() {
        return JournalHome.LABEL;
    }

    @Override
    public synchronized long changeMark() {
        return replayed;
    }

    @Override
    public synchronized void setAbout(About about) {
        super.setAbout(about);
        note("about", encoded(about.name()), about.deleted());
    }

    @Override
    public synchronized void put(String group, String key, String value) {
        if (!get(group, key).equals(Optional.of(value))) {
            super.put(group, key, value);
            note("put", encoded(group), encoded(key), encoded(value));
        }
    }

    @Override
    public synchronized void remove(String group, String key) {
        super.remove(group, key);
        note("remove", encoded(group), encoded(key));
    }

    @Override
    public synchronized void append(LogRow entry, String asked, List<Row> rows) {
        super.append(entry, asked, rows);
        List<@Nullable Object> fields = new ArrayList<>(Arrays.asList(
                "entry",
                entry.number(),
                entry.shown(),
                encoded(entry.player()),
                encoded(entry.request()),
                entry.clock(),
                entry.refunds(),
                entry.stands(),
                entry.moved(),
                entry.json(),
                asked));
        rows.forEach(row -> fields.addAll(Arrays.asList(row.kind(), encoded(row.name()), row.json())));
        note(fields.toArray());
    }

    @Override
    public synchronized void setStanding(long number, boolean stands, long moved) {
        super.setStanding(number, stands, moved);
        note("standing", number, stands, moved);
    }

    @Override
    public synchronized void clearLog() {
        super.clearLog();
        note("clear");
    }

    private void note(@Nullable Object... fields) {
        add(unsaved, JournalLine.of(fields));
    }

    /** The lines of the changes that were made since the last call. */
    synchronized String takeUnsaved() {
        String lines = String.join("", unsaved);
        unsaved.clear();
        return lines;
    }

    /** Makes the change of a line that has been read as far as its word. It is not written down again. */
    synchronized void replay(String word, JournalLine line) {
        replayed++;
        switch (word) {
            case "entry" -> replayEntry(line);
            case "standing" -> super.setStanding(line.number(), Boolean.parseBoolean(line.field()), line.number());
            case "about" -> super.setAbout(new About(line.text(), line.number()));
            case "put" -> super.put(line.text(), line.text(), line.text());
            case "remove" -> super.remove(line.text(), line.text());
            case "clear" -> super.clearLog();
            default -> throw new IllegalArgumentException("no line begins with " + word);
        }
    }

    private void replayEntry(JournalLine line) {
        LogRow entry = new LogRow(
                line.number(),
                line.number(),
                line.text(),
                line.textOrNull(),
                line.number(),
                line.number(),
                flag(line.fieldOrNull()),
                line.number(),
                line.field());
        String asked = line.field();
        List<Row> rows = new ArrayList<>();
        while (line.hasField()) {
            rows.add(new Row(Row.Kind.valueOf(line.field()), line.text(), line.fieldOrNull(), null));
        }
        super.append(entry, asked, rows);
    }

    private static @Nullable Boolean flag(@Nullable String field) {
        return field == null ? null : Boolean.valueOf(field);
    }
}
