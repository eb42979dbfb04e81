package manawell.store;

import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import manawell.campaign.Campaign;
import manawell.input.BadInput;

/** One saved campaign: its log, the versions of its rows, and a drawer. */
public final class CampaignFile {
    /** The format of the file, and of an export. */
    public static final int FORMAT = 1;

    /** "MWEL", which tells our files from other SQLite files. */
    private static final int APPLICATION = 0x4D57454C;

    private static final String SCHEMA =
            """
            CREATE TABLE about (name TEXT NOT NULL, deleted INTEGER NOT NULL);
            CREATE TABLE entry (
                number INTEGER PRIMARY KEY, shown INTEGER, player TEXT NOT NULL, request TEXT, clock INTEGER NOT NULL,
                refunds INTEGER, stands INTEGER, moved INTEGER NOT NULL, deed TEXT NOT NULL, asked TEXT NOT NULL);
            CREATE UNIQUE INDEX entry_shown ON entry (shown) WHERE shown IS NOT NULL;
            CREATE UNIQUE INDEX entry_request ON entry (request, player) WHERE request IS NOT NULL;
            CREATE INDEX entry_stands ON entry (stands, moved);
            CREATE INDEX entry_player ON entry (player, stands, moved) WHERE player <> '';
            CREATE INDEX entry_clock ON entry (clock, moved) WHERE stands = 1;
            CREATE INDEX entry_refunds ON entry (refunds) WHERE refunds IS NOT NULL;
            CREATE TABLE part (id INTEGER PRIMARY KEY, kind TEXT NOT NULL, name TEXT NOT NULL, UNIQUE (kind, name));
            CREATE TABLE version (entry INTEGER NOT NULL, part INTEGER NOT NULL, json TEXT);
            CREATE INDEX version_entry ON version (entry);
            CREATE UNIQUE INDEX version_part ON version (part, entry);
            """;

    private final String id;
    private final Database database;
    private final String name;
    private final Journal journal;
    private final Versions versions;
    private Snapshot latest;
    private long checkedAt = -1;

    private CampaignFile(String id, Database database) {
        this.id = id;
        this.database = database;
        name = database.first("SELECT name FROM about", row -> row.getString(1))
                .orElseThrow(() -> StoreFailure.damaged(database.label()));
        journal = new Journal(database);
        versions = new Versions(database);
        latest = Snapshot.empty(database, versions);
    }

    /** Fills an empty database in one transaction, and gives the campaign's name. */
    static String create(Database database, Function<CampaignFile, String> fill) {
        try {
            String name = database.write(() -> {
                database.script("PRAGMA application_id = " + APPLICATION + "; PRAGMA user_version = " + FORMAT + ";"
                        + SCHEMA + Drawer.SCHEMA + "INSERT INTO about VALUES ('', 0)");
                String given = fill.apply(new CampaignFile("", database));
                database.update("UPDATE about SET name = ?", given);
                return given;
            });
            database.script("PRAGMA journal_mode = WAL");
            return name;
        } catch (RuntimeException e) {
            database.close();
            throw e;
        }
    }

    static CampaignFile open(String id, Database database) {
        try {
            if (database.number("PRAGMA application_id") != APPLICATION) {
                throw StoreFailure.damaged(database.label());
            }
            requireKnownFormat(database);
            return new CampaignFile(id, database);
        } catch (RuntimeException e) {
            database.close();
            throw e;
        }
    }

    private static void requireKnownFormat(Database database) {
        long format = database.number("PRAGMA user_version");
        if (format > FORMAT) {
            throw new StoreFailure(database.label() + " was saved by a newer Manawell (format " + format
                    + "; this one reads " + FORMAT + ") and was left as it is. Update Manawell to open it");
        }
    }

    public String id() {
        return id;
    }

    public String name() {
        return name;
    }

    public Journal journal() {
        return journal;
    }

    public Versions versions() {
        return versions;
    }

    public Drawer drawer() {
        return new Drawer(database);
    }

    public boolean isDeleted() {
        return database.number("SELECT deleted FROM about") != 0;
    }

    /** Deleting only marks the file, so it can be taken back, and a process that has the file open finds out. */
    public void setDeleted(boolean deleted) {
        database.update("UPDATE about SET deleted = ?", deleted ? 1 : 0);
    }

    Instant changed() {
        return Instant.ofEpochMilli(journal.get(journal.last()).deed().when());
    }

    /** The campaign after the latest entry, whichever process wrote that. */
    public Snapshot now() {
        synchronized (database) {
            long dataVersion = database.number("PRAGMA data_version");
            if (dataVersion != checkedAt) {
                requireKnownFormat(database);
                latest = latest.advancedTo(journal.last(), journal.lastShown(), List.of());
                checkedAt = dataVersion;
            }
            return latest;
        }
    }

    /** The campaign as an earlier entry left it. */
    public Campaign after(long entry) {
        return now().withoutPlay().advancedTo(entry, 0, List.of()).campaign();
    }

    /** Runs {@code work} with no other writer in between. What it appends is on disk when this returns. */
    public <T> T write(Supplier<T> work) {
        synchronized (database) {
            Snapshot before = latest;
            try {
                return database.write(() -> {
                    if (isDeleted()) {
                        throw new BadInput("the campaign \"" + name + "\" has been deleted; restore it to play on");
                    }
                    return work.get();
                });
            } catch (RuntimeException | Error e) {
                latest = before;
                checkedAt = -1;
                throw e;
            }
        }
    }

    /** The campaign as it would be with one more entry, which is not kept. */
    public Campaign with(List<Row> rows) {
        return now().with(rows);
    }

    /**
     * Adds an entry and the rows that it changed, inside {@link #write}.
     *
     * @param asked the JSON of what was asked for
     * @return the entry's number
     */
    public long append(Deed deed, String asked, List<Row> rows) {
        long number = record(deed, asked, rows);
        latest = latest.advancedTo(number, journal.lastShown(), rows);
        return number;
    }

    long record(Deed deed, String asked, List<Row> rows) {
        long number = journal.append(deed, asked);
        versions.write(number, rows);
        return number;
    }

    void close() {
        database.close();
    }
}
