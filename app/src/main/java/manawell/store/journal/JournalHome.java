package manawell.store.journal;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import manawell.store.CampaignHome;
import manawell.store.CampaignStore;
import manawell.store.KeyValueStore;
import manawell.store.StoreFailure;
import manawell.util.Copy;

/**
 * A home in memory that is kept as a journal: a series of texts, each of which holds some changes. Whoever uses it
 * stores what {@link #takeUnsaved} gives, and hands {@link #replay} every text that others have stored, in order.
 */
public final class JournalHome implements CampaignHome {
    /** The format of the lines that this Manawell reads and writes. */
    static final int FORMAT = 1;

    static final String LABEL = "this browser's storage";

    /** The id under which the home's own texts are kept. No campaign has it. */
    private static final String OWN = "";

    private final Map<String, JournalStore> stores = new TreeMap<>(Map.of(OWN, new JournalStore()));

    /** The changes since the last call, as one text; empty if there are none. Each campaign's begin with a line "in". */
    public synchronized String takeUnsaved() {
        StringBuilder text = new StringBuilder();
        stores.forEach((id, store) -> {
            String lines = store.takeUnsaved();
            if (!lines.isEmpty()) {
                text.append(JournalLine.of("in", FORMAT, JournalLine.encoded(id)))
                        .append(lines);
            }
        });
        return text.toString();
    }

    /** Makes the changes in one text, or in several that are joined. If this throws, the home must be used no more. */
    public synchronized void replay(String text) {
        try {
            JournalStore store = null;
            for (JournalLine line = new JournalLine(text); line.advance(); ) {
                String word = line.field();
                if (word.equals("in")) {
                    requireKnownFormat(line.number());
                    store = stores.computeIfAbsent(line.text(), id -> new JournalStore());
                } else {
                    Objects.requireNonNull(store).replay(word, line);
                }
            }
        } catch (StoreFailure e) {
            throw e;
        } catch (RuntimeException e) {
            throw StoreFailure.of(
                            LABEL + " is damaged. Clear this site's data in the browser, and bring in a backup file")
                    .causedBy(e);
        }
    }

    private static void requireKnownFormat(long format) {
        if (format > FORMAT) {
            throw StoreFailure.tooNew(LABEL, format, FORMAT);
        }
    }

    @Override
    public synchronized List<String> ids() {
        return Copy.except(List.copyOf(stores.keySet()), OWN::equals);
    }

    @Override
    public synchronized CampaignStore open(String id) {
        return Objects.requireNonNull(stores.get(id));
    }

    @Override
    public CampaignStore draft() {
        return new JournalStore();
    }

    /** Only a restored backup takes the id of another campaign, and a journal has no backups. */
    @Override
    public synchronized void keep(CampaignStore draft, String id) {
        if (stores.putIfAbsent(id, (JournalStore) draft) != null) {
            throw new IllegalArgumentException("there is already a campaign with the id " + id);
        }
    }

    @Override
    public String currentId() {
        return keyValues().get("home", "current").orElse("");
    }

    @Override
    public void choose(String id) {
        keyValues().put("home", "current", id);
    }

    @Override
    public void exclusively(Runnable work) {
        work.run();
    }

    @Override
    public KeyValueStore keyValues() {
        return open(OWN).keyValues();
    }

    @Override
    public void close() {}
}
