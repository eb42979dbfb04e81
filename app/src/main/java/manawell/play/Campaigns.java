package manawell.play;

import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import manawell.campaign.Campaign;
import manawell.campaign.Result;
import manawell.campaign.Step;
import manawell.command.RulesetSource;
import manawell.event.Event;
import manawell.json.Commands;
import manawell.json.Json;
import manawell.spell.Game;
import manawell.state.Caster;
import manawell.store.Backup;
import manawell.store.BackupRestorer;
import manawell.store.Backups;
import manawell.store.CampaignCatalog;
import manawell.store.CampaignHome;
import manawell.store.CampaignStore;
import manawell.store.EntryData;
import manawell.store.ExportReader;
import manawell.store.KeyValueStore;
import manawell.store.Listing;
import manawell.store.RowDiff;
import manawell.store.StoredCampaign;
import manawell.text.Words;
import manawell.util.BadInput;
import manawell.util.Keywords;
import manawell.view.Outlook;
import org.jspecify.annotations.Nullable;

/** A user's campaigns. Each is opened once, and its {@link LiveCampaign} is shared until this is closed. */
public class Campaigns implements AutoCloseable {
    private static final int POLL_MILLIS = 100;

    private final CampaignHome home;
    private final Backups backups;
    private final CampaignCatalog catalog;
    private final Map<String, LiveCampaign> open = new ConcurrentHashMap<>();
    private @Nullable ScheduledExecutorService poller;

    public Campaigns(CampaignHome home, Backups backups) {
        this.home = home;
        this.backups = backups;
        catalog = new CampaignCatalog(home, backups);
    }

    /** Starts a campaign, which becomes the current one. */
    public LiveCampaign create(String name, Game game, RulesetSource rules, Map<String, String> settings) {
        Result started = Step.start(game, rules, settings);
        if (started instanceof Result.Denied denied) {
            throw new BadInput(Words.of(denied.refusal()));
        }
        Result.Done done = (Result.Done) started;
        EntryData data = new EntryData(
                System.currentTimeMillis(),
                done.campaign().clock(),
                null,
                null,
                EntryData.NEW,
                null,
                false,
                List.of(),
                List.of(),
                done.events(),
                null);
        String asked = Json.write(Map.of(Commands.KEY, EntryData.NEW));
        String free = catalog.freeName(name);
        return chosen(catalog.create(file -> {
            file.append(data, asked, RowDiff.between(null, done.campaign()));
            return free;
        }));
    }

    /** Makes a campaign from an export, under its own name unless another is given. It becomes the current one. */
    public LiveCampaign importCampaign(InputStream export, @Nullable String name) {
        return chosen(ExportReader.read(export, catalog, name, new ExportReader.Inspector() {
            @Override
            public void inspect(Event event) {
                event.kind().facts().required().forEach(event::fact);
                // Reading the typed facts throws if one is of the wrong type.
                event.typed();
                Words.of(event);
            }

            @Override
            public void inspect(Campaign campaign) {
                AnswerJson.of(Answer.of(campaign));
                for (Caster caster : campaign.casters().values()) {
                    Outlook.of(campaign, caster);
                }
            }
        }));
    }

    /** The campaign of that name, in any case, or with that id. */
    public LiveCampaign open(String name) {
        return table(file(name));
    }

    /** The campaign that was made or chosen last. */
    public LiveCampaign current() {
        return table(catalog.byId(home.currentId())
                .orElseThrow(() -> new BadInput(
                        list().isEmpty()
                                ? "there is no campaign yet; start one with: manawell new NAME --rules RULESET"
                                : "no campaign is chosen; name one with --campaign: " + String.join(", ", names()))));
    }

    public Optional<LiveCampaign> byId(String id) {
        return catalog.byId(id).map(this::table);
    }

    /** Makes a campaign the current one. */
    public void choose(LiveCampaign table) {
        home.choose(table.id());
    }

    /** The campaigns, the one that changed last first. */
    public List<Listing> list() {
        return catalog.list(false);
    }

    /** The deleted campaigns, the one that was deleted last first. */
    public List<Listing> deleted() {
        return catalog.list(true);
    }

    /** The wanted name, with a number after it if a campaign has it already. */
    public String unusedName(String wanted) {
        Set<String> taken =
                list().stream().map(each -> Keywords.fold(each.name())).collect(Collectors.toSet());
        String name = wanted;
        for (int copy = 2; taken.contains(Keywords.fold(name)); copy++) {
            name = wanted + " " + copy;
        }
        return name;
    }

    public boolean isDeleted(String id) {
        return catalog.isDeleted(id);
    }

    /** Hides a campaign until {@link #restore} takes that back. */
    public void delete(String name) {
        file(name).delete();
    }

    /** Takes back the deletion of the campaign with that id, or the latest deletion of one with that name. */
    public LiveCampaign restore(String idOrName) {
        return restore(idOrName, null);
    }

    public LiveCampaign restore(String idOrName, @Nullable String newName) {
        return table(catalog.restore(idOrName, newName));
    }

    public void rename(LiveCampaign table, String name) {
        catalog.rename(table.file(), name);
    }

    /** The id of the campaign with that name, or else of the current one, even if its file is damaged. */
    public String idOf(@Nullable String name) {
        if (name != null) {
            return catalog.idOf(name).orElseThrow(() -> Keywords.unknown("campaign", name, names()));
        }
        String id = home.currentId();
        return isKnown(id) ? id : current().id();
    }

    /** The dated backups of the campaign with that id, even if its file is damaged or gone. The newest come first. */
    public List<Backup> backups(String id) {
        return backups.list(known(id));
    }

    private String known(String id) {
        if (!isKnown(id)) {
            throw new BadInput("no campaign has the id \"" + id + "\"");
        }
        return id;
    }

    private boolean isKnown(String id) {
        return catalog.has(id) || backups.has(id);
    }

    /**
     * Puts a backup back, and makes its campaign the current one.
     *
     * @param campaign the name or id of the campaign that it must be of; null for whichever it is of
     * @param newName makes the backup a new campaign with this name instead
     */
    public LiveCampaign restoreBackup(InputStream upload, @Nullable String campaign, @Nullable String newName) {
        return putBack(backups.uploaded(upload), campaign, newName);
    }

    /** Puts back the campaign's dated backup with that name. */
    public LiveCampaign restoreBackup(String dated, String id, @Nullable String newName) {
        return putBack(backups.dated(known(id), dated), id, newName);
    }

    protected LiveCampaign putBack(Backups.Source backup, @Nullable String campaign, @Nullable String newName) {
        return chosen(new BackupRestorer(catalog, campaign, newName).from(backup));
    }

    protected static CampaignStore storeOf(LiveCampaign table) {
        return table.file().store();
    }

    /** Backs up each campaign that was played in, for when a server stops. */
    public void backUpPlayed() {
        catalog.backUpPlayed(Backup.Occasion.SERVER_STOPPED);
    }

    /** The stored values that belong to no one campaign, such as the GM's token. */
    public KeyValueStore keyValues() {
        return home.keyValues();
    }

    private StoredCampaign file(String name) {
        return catalog.find(name).orElseThrow(() -> Keywords.unknown("campaign", name, names()));
    }

    private List<String> names() {
        return list().stream().map(Listing::name).toList();
    }

    private LiveCampaign chosen(StoredCampaign file) {
        home.choose(file.id());
        return table(file);
    }

    private LiveCampaign table(StoredCampaign file) {
        LiveCampaign known = open.computeIfAbsent(file.id(), id -> new LiveCampaign(file, this));
        if (known.file().equals(file)) {
            return known;
        }
        // A backup has taken the place of a file that was damaged or gone.
        open.remove(file.id(), known);
        known.tellWatchers();
        return open.computeIfAbsent(file.id(), id -> new LiveCampaign(file, this));
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    synchronized void pollForOtherProcesses() {
        if (poller == null) {
            poller = Executors.newSingleThreadScheduledExecutor(work -> {
                Thread thread = new Thread(work, "manawell-lookout");
                thread.setDaemon(true);
                return thread;
            });
            poller.scheduleWithFixedDelay(this::poll, POLL_MILLIS, POLL_MILLIS, TimeUnit.MILLISECONDS);
        }
    }

    private void poll() {
        open.values().forEach(LiveCampaign::tellWatchers);
    }

    @Override
    public synchronized void close() {
        if (poller != null) {
            poller.shutdownNow();
        }
        catalog.close();
    }
}
