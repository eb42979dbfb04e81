package manawell.store;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Small texts kept beside the game, such as access links. They are not logged, undone or exported. */
public final class Drawer {
    static final String SCHEMA =
            "CREATE TABLE IF NOT EXISTS drawer (shelf TEXT, key TEXT, value TEXT NOT NULL, PRIMARY KEY (shelf, key));";

    private final Database database;

    Drawer(Database database) {
        this.database = database;
    }

    public Optional<String> get(String shelf, String key) {
        return database.first(
                "SELECT value FROM drawer WHERE shelf = ? AND key = ?", row -> row.getString(1), shelf, key);
    }

    public void put(String shelf, String key, String value) {
        database.update(
                "INSERT INTO drawer VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET value = excluded.value",
                shelf,
                key,
                value);
    }

    public void remove(String shelf, String key) {
        database.update("DELETE FROM drawer WHERE shelf = ? AND key = ?", shelf, key);
    }

    /** A shelf's texts by key, oldest first. */
    public Map<String, String> all(String shelf) {
        Map<String, String> all = new LinkedHashMap<>();
        for (Map.Entry<String, String> each : database.list(
                "SELECT key, value FROM drawer WHERE shelf = ? ORDER BY rowid",
                row -> Map.entry(row.getString(1), row.getString(2)),
                shelf)) {
            all.put(each.getKey(), each.getValue());
        }
        return all;
    }
}
