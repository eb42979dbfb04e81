package manawell.store;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import manawell.input.BadInput;
import manawell.input.Keywords;
import manawell.input.Typed;
import org.jspecify.annotations.Nullable;

/** The folder that holds a user's campaigns, one file each; or a scratch one, which keeps them in memory. */
public final class Home implements AutoCloseable {
    private static final String ENDING = ".db";
    private static final int SLUG_LIMIT = 24;

    private final @Nullable Path folder;
    private final Map<String, CampaignFile> open = new ConcurrentHashMap<>();
    private @Nullable Database own;
    private String scratchCurrent = "";

    private Home(@Nullable Path folder) {
        this.folder = folder;
    }

    public static Home at(Path folder) {
        return new Home(folder.toAbsolutePath());
    }

    public static Home scratch() {
        NativeLibrary.use(standardFolder(), false);
        return new Home(null);
    }

    /** {@code MANAWELL_HOME}, or else the platform's folder for a user's data. */
    public static Path standardFolder() {
        String system = System.getProperty("os.name");
        Path user = Path.of(System.getProperty("user.home"));
        Path usual;
        if (system.startsWith("Windows")) {
            usual = variable("LOCALAPPDATA", user.resolve("AppData/Local")).resolve("Manawell");
        } else if (system.startsWith("Mac")) {
            usual = user.resolve("Library/Application Support/Manawell");
        } else {
            usual = variable("XDG_DATA_HOME", variable("HOME", user).resolve(".local/share"))
                    .resolve("manawell");
        }
        return variable("MANAWELL_HOME", usual).toAbsolutePath();
    }

    private static Path variable(String name, Path otherwise) {
        String value = System.getenv(name);
        return value == null || value.isBlank() ? otherwise : Path.of(value);
    }

    /** A new campaign, which exists only once {@code fill} has written its entries and returned its name. */
    public CampaignFile create(Function<CampaignFile, String> fill) {
        if (folder == null) {
            Database database = Database.inMemory();
            String name = CampaignFile.create(database, fill);
            return keep(CampaignFile.open(slug(name) + Disk.randomWord(), database));
        }
        Disk.folder(campaigns(folder));
        NativeLibrary.use(folder, true);
        Path draft = campaigns(folder).resolve(Disk.randomWord() + ".draft");
        try {
            String name;
            try (Database database = Database.open(draft, true)) {
                name = CampaignFile.create(database, fill);
            }
            String id = slug(name) + Disk.randomWord();
            claim(name, () -> Disk.rename(draft, draft.resolveSibling(id + ENDING)));
            return file(id);
        } finally {
            Disk.discard(draft);
        }
    }

    /** The campaign of that name, in any case, that is not deleted. */
    public Optional<CampaignFile> find(String name) {
        return find(name, false);
    }

    private Optional<CampaignFile> find(String name, boolean deleted) {
        String slug = slug(name);
        List<String> ids = ids();
        ids.sort(Comparator.comparing(id -> !isNamed(id, slug)));
        StoreFailure unreadable = null;
        for (String id : ids) {
            try {
                CampaignFile file = file(id);
                if (file.isDeleted() == deleted && file.name().equalsIgnoreCase(name.strip())) {
                    return Optional.of(file);
                }
            } catch (StoreFailure e) {
                unreadable = isNamed(id, slug) || id.equals(name) ? e : unreadable;
            }
        }
        if (unreadable != null) {
            throw unreadable;
        }
        return Optional.empty();
    }

    /** The campaign with that id, unless it is deleted. */
    public Optional<CampaignFile> byId(String id) {
        return open.containsKey(id) || ids().contains(id)
                ? Optional.of(file(id)).filter(file -> !file.isDeleted())
                : Optional.empty();
    }

    /** The one made or chosen last. */
    public Optional<CampaignFile> current() {
        return byId(currentId());
    }

    public synchronized void choose(String id) {
        if (folder == null) {
            scratchCurrent = id;
        } else if (!id.equals(currentId())) {
            Disk.replace(folder.resolve("current"), id.getBytes(StandardCharsets.UTF_8));
        }
    }

    /** The campaigns that are deleted, or those that are not; the latest changed first. */
    public List<Listing> list(boolean deleted) {
        String current = currentId();
        List<Listing> all = new ArrayList<>();
        for (String id : ids()) {
            try {
                CampaignFile file = file(id);
                if (file.isDeleted() == deleted) {
                    all.add(new Listing(id, file.name(), file.changed(), !deleted && id.equals(current)));
                }
            } catch (StoreFailure unreadable) {
                // It stays in the list, so that opening it says what is wrong.
                if (!deleted) {
                    all.add(new Listing(id, id, Instant.EPOCH, id.equals(current)));
                }
            }
        }
        all.sort(Comparator.comparing(Listing::changed).reversed());
        return all;
    }

    /** Takes back the deletion of a campaign; of several with that name, the one that was changed last. */
    public CampaignFile restore(String name) {
        List<Listing> deleted = list(true);
        CampaignFile file = deleted.stream()
                .filter(each -> each.name().equalsIgnoreCase(name.strip()))
                .findFirst()
                .map(each -> file(each.id()))
                .orElseThrow(() -> Keywords.unknown(
                        "deleted campaign",
                        name,
                        deleted.stream().map(Listing::name).toList()));
        claim(file.name(), () -> file.setDeleted(false));
        return file;
    }

    /** For what belongs to no one campaign. */
    public synchronized Drawer drawer() {
        if (own == null) {
            if (folder != null) {
                Disk.folder(folder.resolve("private"));
                NativeLibrary.use(folder, true);
            }
            own = folder == null ? Database.inMemory() : Database.open(folder.resolve("private/drawer.db"), true);
            own.script(Drawer.SCHEMA);
        }
        return new Drawer(own);
    }

    /** Gives a campaign a name that no other has, whatever other processes are doing. */
    private void claim(String name, Runnable take) {
        Supplier<Boolean> work = () -> {
            freeName(name);
            take.run();
            return true;
        };
        boolean unused =
                folder == null ? work.get() : Disk.locked(campaigns(folder).resolve(".lock"), work);
    }

    /** A name fit for a new campaign. A namesake that cannot be read does not count, so its export can replace it. */
    public String freeName(String typed) {
        String name = Typed.name("a campaign", typed);
        if (list(false).stream().anyMatch(each -> each.name().equalsIgnoreCase(name))) {
            throw new BadInput("there is already a campaign called \"" + name + "\"; delete it, or use another name");
        }
        return name;
    }

    private synchronized CampaignFile file(String id) {
        CampaignFile file = open.get(id);
        if (file != null) {
            return file;
        }
        Path home = Objects.requireNonNull(folder);
        NativeLibrary.use(home, true);
        return keep(CampaignFile.open(id, Database.open(campaigns(home).resolve(id + ENDING), false)));
    }

    private CampaignFile keep(CampaignFile file) {
        open.put(file.id(), file);
        return file;
    }

    private synchronized List<String> ids() {
        if (folder == null) {
            return new ArrayList<>(open.keySet());
        }
        List<String> ids = new ArrayList<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(campaigns(folder))) {
            for (Path file : files) {
                String name = file.getFileName().toString();
                if (name.endsWith(ENDING)) {
                    ids.add(name.substring(0, name.length() - ENDING.length()));
                }
            }
            return ids;
        } catch (NoSuchFileException e) {
            return ids;
        } catch (IOException e) {
            throw StoreFailure.of(campaigns(folder), e);
        }
    }

    private synchronized String currentId() {
        if (folder == null) {
            return scratchCurrent;
        }
        try {
            return new String(Files.readAllBytes(folder.resolve("current")), StandardCharsets.UTF_8).strip();
        } catch (NoSuchFileException e) {
            return "";
        } catch (IOException e) {
            throw StoreFailure.of(folder, e);
        }
    }

    private static Path campaigns(Path home) {
        return home.resolve("campaigns");
    }

    private static boolean isNamed(String id, String slug) {
        return id.startsWith(slug) && id.indexOf('-', slug.length()) < 0;
    }

    /** The start of a file's name, by which a person can tell it: a name's plain letters and digits. */
    private static String slug(String name) {
        String plain = name.strip().toLowerCase(Locale.ROOT);
        String slug = (plain.substring(0, Math.min(plain.length(), SLUG_LIMIT)) + "-").replaceAll("[^a-z0-9]+", "-");
        return slug.startsWith("-") ? "campaign" + slug : slug;
    }

    @Override
    public synchronized void close() {
        open.values().forEach(CampaignFile::close);
        open.clear();
        if (own != null) {
            own.close();
        }
    }
}
