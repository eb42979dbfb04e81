package manawell.store;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Supplier;
import manawell.input.BadInput;
import manawell.json.Binder;
import manawell.json.Json;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteOpenMode;
import org.sqlite.jdbc4.JDBC4Connection;

/** One SQLite connection, used by one thread at a time. Its faults come out as {@link StoreFailure}. */
final class Database implements AutoCloseable {
    private static final int PATIENCE_MILLIS = 15_000;

    private final String label;
    private final Connection connection;
    private final Map<String, PreparedStatement> statements = new HashMap<>();
    private boolean writing;

    /** Reads the row at which a result stands. */
    @FunctionalInterface
    interface Reader<T> {
        T read(ResultSet row) throws SQLException;
    }

    private Database(String label, String address, boolean create) {
        this.label = label;
        Properties options = new Properties();
        options.setProperty(SQLiteConfig.Pragma.BUSY_TIMEOUT.pragmaName, Integer.toString(PATIENCE_MILLIS));
        options.setProperty(SQLiteConfig.Pragma.SYNCHRONOUS.pragmaName, "FULL");
        options.setProperty(SQLiteConfig.Pragma.JDBC_GET_GENERATED_KEYS.pragmaName, "false");
        options.setProperty(
                SQLiteConfig.Pragma.OPEN_MODE.pragmaName,
                Integer.toString(SQLiteOpenMode.READWRITE.flag | (create ? SQLiteOpenMode.CREATE.flag : 0)));
        try {
            connection = new JDBC4Connection("jdbc:sqlite:" + address, address, options);
        } catch (SQLException e) {
            throw StoreFailure.of(label, e);
        }
    }

    static Database open(Path file, boolean create) {
        return new Database(file.toString(), file.toUri().toASCIIString(), create);
    }

    static Database inMemory() {
        return new Database("a scratch campaign", ":memory:", true);
    }

    String label() {
        return label;
    }

    /** Runs {@code work} as one transaction, which is on disk when this returns. Inside another, it joins that. */
    synchronized <T> T write(Supplier<T> work) {
        if (writing) {
            return work.get();
        }
        // The driver's own transactions retake the lock on commit, or begin too late to read what they overwrite.
        update("BEGIN IMMEDIATE");
        writing = true;
        try {
            T result = work.get();
            update("COMMIT");
            return result;
        } catch (RuntimeException | Error e) {
            try {
                script("ROLLBACK");
            } catch (StoreFailure rolledBackAlready) {
                e.addSuppressed(rolledBackAlready);
            }
            throw e;
        } finally {
            writing = false;
        }
    }

    synchronized void script(String sql) {
        try (Statement statement = connection.createStatement()) {
            statement.executeUpdate(sql);
        } catch (SQLException e) {
            throw StoreFailure.of(label, e);
        }
    }

    synchronized void update(String sql, @Nullable Object... values) {
        try {
            prepare(sql, values).executeUpdate();
        } catch (SQLException e) {
            throw failed(sql, e);
        }
    }

    synchronized <T> List<T> list(String sql, Reader<T> reader, @Nullable Object... values) {
        try (ResultSet rows = prepare(sql, values).executeQuery()) {
            List<T> all = new ArrayList<>();
            while (rows.next()) {
                all.add(reader.read(rows));
            }
            return all;
        } catch (SQLException e) {
            throw failed(sql, e);
        }
    }

    <T> Optional<T> first(String sql, Reader<T> reader, @Nullable Object... values) {
        List<T> all = list(sql, reader, values);
        return all.isEmpty() ? Optional.empty() : Optional.ofNullable(all.get(0));
    }

    /** The first column of the first row; 0 if there is none. */
    long number(String sql, @Nullable Object... values) {
        return first(sql, row -> row.getLong(1), values).orElse(0L);
    }

    /** A value that we stored as JSON. */
    <T> T decode(String json, Class<T> type) {
        try {
            return Binder.STORED.bind(Json.tree(json), type);
        } catch (BadInput e) {
            StoreFailure failure = StoreFailure.damaged(label);
            failure.initCause(e);
            throw failure;
        }
    }

    private PreparedStatement prepare(String sql, @Nullable Object[] values) throws SQLException {
        PreparedStatement statement = statements.get(sql);
        if (statement == null) {
            statement = connection.prepareStatement(sql);
            statements.put(sql, statement);
        }
        for (int i = 0; i < values.length; i++) {
            statement.setObject(i + 1, values[i]);
        }
        return statement;
    }

    /** The driver finalizes a statement that fails, so it cannot be kept for the next try. */
    private StoreFailure failed(String sql, SQLException e) {
        statements.remove(sql);
        return StoreFailure.of(label, e);
    }

    @Override
    public synchronized void close() {
        try {
            connection.close();
        } catch (SQLException e) {
            throw StoreFailure.of(label, e);
        }
    }
}
