package manawell.store.memory;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import manawell.store.CampaignStore;
import manawell.store.EntryLog;
import manawell.store.KeyValueStore;
import manawell.store.Row;
import org.jspecify.annotations.Nullable;

/** A campaign in lists. A transaction notes how to take back each change, and does so if it fails. */
public class MemoryStore implements CampaignStore, KeyValueStore {
    private record Written(LogRow entry, String asked, List<Row> rows) {}

    /** The entries, which are numbered from 1 without gaps. */
    private final List<Written> log = new ArrayList<>();

    // Indexes: the numbers of the entries that players see, of the refunds, and of the moves that have ever been
    // undone;
    // and an entry's number by its player and request id.
    private final List<Integer> shown = new ArrayList<>();
    private final List<Integer> refunds = new ArrayList<>();
    private final List<Integer> everUndone = new ArrayList<>();
    private final Map<String, Map<String, Integer>> requests = new HashMap<>();

    /** Each part's versions, oldest first, under its kind and name. */
    private final Map<Row.Kind, Map<String, List<Version>>> parts = new HashMap<>();

    private About about = new About("", 0);
    private List<Item> items = List.of();
    private long partsMade;
    private @Nullable Deque<Runnable> rollback;

    @Override
    public String label() {
        return "a scratch campaign";
    }

    @Override
    public <T> T read(Supplier<T> work) {
        return write(work);
    }

    @Override
    public synchronized <T> T write(Supplier<T> work) {
        if (rollback != null) {
            return work.get();
        }
        Deque<Runnable> steps = new ArrayDeque<>();
        About aboutBefore = about;
        List<Item> itemsBefore = items;
        rollback = steps;
        try {
            return work.get();
        } catch (RuntimeException | Error e) {
            steps.forEach(Runnable::run);
            about = aboutBefore;
            items = itemsBefore;
            throw e;
        } finally {
            rollback = null;
        }
    }

    /** Notes how a failed transaction takes back the change that has just been made. */
    protected final void onFailure(Runnable takeBack) {
        if (rollback != null) {
            rollback.push(takeBack);
        }
    }

    /** Adds to a list in a way that a failed transaction takes back. */
    protected final <T> void add(List<T> list, T item) {
        list.add(item);
        onFailure(() -> list.remove(list.size() - 1));
    }

    private <T> void clear(List<T> list) {
        List<T> was = List.copyOf(list);
        list.clear();
        onFailure(() -> list.addAll(was));
    }

    private <K, V> void clear(Map<K, V> map) {
        Map<K, V> was = Map.copyOf(map);
        map.clear();
        onFailure(() -> map.putAll(was));
    }

    @Override
    public long changeMark() {
        return 0;
    }

    @Override
    public boolean isSound() {
        return true;
    }

    @Override
    public synchronized About about() {
        return about;
    }

    @Override
    public synchronized void setAbout(About about) {
        this.about = about;
    }

    @Override
    public KeyValueStore keyValues() {
        return this;
    }

    @Override
    public synchronized List<Item> items(@Nullable String group) {
        return items.stream()
                .filter(item -> group == null || item.shelf().equals(group))
                .toList();
    }

    @Override
    public synchronized void put(String group, String key, String value) {
        changeItems(all -> all.put(List.of(group, key), new Item(group, key, value)));
    }

    @Override
    public synchronized void remove(String group, String key) {
        changeItems(all -> all.remove(List.of(group, key)));
    }

    private void changeItems(Consumer<Map<List<String>, Item>> change) {
        Map<List<String>, Item> all = new LinkedHashMap<>();
        items.forEach(item -> all.put(List.of(item.shelf(), item.key()), item));
        change.accept(all);
        items = List.copyOf(all.values());
    }

    @Override
    public synchronized void append(LogRow entry, String asked, List<Row> given) {
        List<Row> rows = new ArrayList<>(given.size());
        for (Row each : given) {
            Row row = each.value() == null ? each : new Row(each.kind(), each.name(), each.json(), null);
            List<Version> versions = named(row.kind()).computeIfAbsent(row.name(), name -> new ArrayList<>());
            add(
                    versions,
                    new Version(
                            versions.isEmpty() ? ++partsMade : versions.get(0).part(), entry.number(), row));
            rows.add(row);
        }
        add(log, new Written(entry, asked, Collections.unmodifiableList(rows)));
        Integer number = log.size();
        if (entry.shown() != 0) {
            add(shown, number);
        }
        if (entry.refunds() != 0) {
            add(refunds, number);
        }
        if (entry.moved() != entry.number()) {
            add(everUndone, number);
        }
        String request = entry.request();
        if (request != null) {
            Map<String, Integer> own = requests.computeIfAbsent(entry.player(), player -> new HashMap<>());
            own.put(request, number);
            onFailure(() -> own.remove(request));
        }
    }

    @Override
    public synchronized void setStanding(long number, boolean stands, long moved) {
        Written was = written(number);
        LogRow e = was.entry();
        LogRow entry =
                new LogRow(number, e.shown(), e.player(), e.request(), e.clock(), e.refunds(), stands, moved, e.json());
        log.set((int) number - 1, new Written(entry, was.asked(), was.rows()));
        onFailure(() -> log.set((int) number - 1, was));
        if (e.moved() == number) {
            add(everUndone, (int) number);
        }
    }

    @Override
    public synchronized void clearLog() {
        clear(log);
        clear(shown);
        clear(refunds);
        clear(everUndone);
        clear(requests);
        clear(parts);
    }

    @Override
    public synchronized List<LogRow> before(long number, int limit, boolean onlyShown) {
        List<LogRow> found = new ArrayList<>();
        int size = onlyShown ? shown.size() : log.size();
        for (int at = (int) Math.max(0, Math.min(number - 1, size)); at > 0 && found.size() < limit; at--) {
            found.add(entry(onlyShown ? shown.get(at - 1) : at));
        }
        return found;
    }

    @Override
    public synchronized String asked(long number) {
        return written(number).asked();
    }

    @Override
    public synchronized Optional<LogRow> byRequest(String player, String request) {
        return Optional.ofNullable(requests.getOrDefault(player, Map.of()).get(request))
                .map(this::entry);
    }

    @Override
    public synchronized Optional<LogRow> latest(@Nullable String player, boolean stands) {
        Predicate<LogRow> wanted = move -> isMoveBy(player, move) && Objects.equals(move.stands(), stands);
        // Of the moves that have never been undone, only the last can be the latest.
        Optional<LogRow> last = stands ? lastSince(0, wanted) : Optional.empty();
        return Stream.concat(last.stream(), everUndone.stream().map(this::entry).filter(wanted))
                .max(Comparator.comparing(LogRow::moved));
    }

    @Override
    public synchronized boolean hasMoveSince(@Nullable String player, long number) {
        return lastSince(number, entry -> isMoveBy(player, entry)).isPresent();
    }

    @Override
    public synchronized boolean isRefunded(long number) {
        return refunds.stream().map(this::entry).anyMatch(refund -> refund.refunds() == number && stands(refund));
    }

    @Override
    public synchronized List<EntryLog.ActiveEntry> standing(long from, long until, int limit, boolean latestFirst) {
        Comparator<LogRow> order = Comparator.comparing(LogRow::clock).thenComparing(LogRow::moved);
        return log.stream()
                .map(Written::entry)
                .filter(move -> stands(move) && from <= move.clock() && move.clock() < until)
                .sorted(latestFirst ? order.reversed() : order)
                .limit(limit)
                .map(move -> new EntryLog.ActiveEntry(move.number(), move.moved(), move.clock()))
                .toList();
    }

    @Override
    public synchronized List<Row> writtenBy(long entry) {
        return written(entry).rows();
    }

    @Override
    public synchronized Optional<Version> version(Row.Kind kind, String name, long asOf) {
        List<Version> versions = named(kind).getOrDefault(name, List.of());
        int count = countUpTo(versions, asOf);
        return count == 0 ? Optional.empty() : Optional.of(versions.get(count - 1));
    }

    @Override
    public synchronized List<Version> changed(long since, long asOf) {
        return Stream.of(Row.Kind.values())
                .filter(kind -> kind != Row.Kind.SPELL)
                .flatMap(kind -> versions(kind, asOf))
                .filter(version -> version.entry() > since)
                .toList();
    }

    @Override
    public synchronized List<Version> removals(Row.Kind kind, long from) {
        return named(kind).values().stream()
                .flatMap(versions -> versions.subList(countUpTo(versions, from - 1), versions.size()).stream())
                .filter(version -> version.row().json() == null)
                .sorted(Comparator.comparing(Version::entry).thenComparing(Version::part))
                .toList();
    }

    @Override
    public synchronized List<String> names(Row.Kind kind, long asOf) {
        return versions(kind, asOf)
                .map(Version::row)
                .filter(row -> row.json() != null)
                .map(Row::name)
                .toList();
    }

    @Override
    public void close() {}

    private Written written(long number) {
        return log.get((int) number - 1);
    }

    private LogRow entry(int number) {
        return written(number).entry();
    }

    private static boolean stands(LogRow entry) {
        return Objects.equals(entry.stands(), true);
    }

    private static boolean isMoveBy(@Nullable String player, LogRow entry) {
        return entry.stands() != null && (player == null || entry.player().equals(player));
    }

    private Optional<LogRow> lastSince(long number, Predicate<LogRow> wanted) {
        for (int at = log.size(); at > number; at--) {
            if (wanted.test(entry(at))) {
                return Optional.of(entry(at));
            }
        }
        return Optional.empty();
    }

    /** How many of a part's versions were written up to an entry. */
    private static int countUpTo(List<Version> versions, long entry) {
        if (versions.isEmpty()) {
            return 0;
        }
        Version sought = new Version(0, entry, versions.get(0).row());
        int at = Collections.binarySearch(versions, sought, Comparator.comparingLong(Version::entry));
        return Math.abs(at + 1);
    }

    private Map<String, List<Version>> named(Row.Kind kind) {
        return parts.computeIfAbsent(kind, none -> new TreeMap<>());
    }

    private Stream<Version> versions(Row.Kind kind, long asOf) {
        return named(kind).keySet().stream().flatMap(name -> version(kind, name, asOf).stream());
    }
}
