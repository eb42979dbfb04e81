package manawell.store.memory;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import manawell.store.CampaignHome;
import manawell.store.CampaignStore;
import manawell.store.KeyValueStore;

/** Campaigns that live in memory, and are gone with this object. */
public final class MemoryHome implements CampaignHome {
    private final Map<String, CampaignStore> stores = new ConcurrentHashMap<>();
    private final KeyValueStore values = new MemoryStore();
    private volatile String currentId = "";

    @Override
    public List<String> ids() {
        return stores.keySet().stream().sorted().toList();
    }

    @Override
    public CampaignStore open(String id) {
        return Objects.requireNonNull(stores.get(id));
    }

    @Override
    public CampaignStore draft() {
        return new MemoryStore();
    }

    @Override
    public void keep(CampaignStore draft, String id) {
        stores.put(id, draft);
    }

    @Override
    public String currentId() {
        return currentId;
    }

    @Override
    public void choose(String id) {
        currentId = id;
    }

    @Override
    public synchronized void exclusively(Runnable work) {
        work.run();
    }

    @Override
    public KeyValueStore keyValues() {
        return values;
    }

    @Override
    public void close() {}
}
