package manawell.bench;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import manawell.play.Campaigns;
import manawell.play.LiveCampaign;
import manawell.play.TableCommands;
import manawell.store.journal.JournalHome;
import manawell.store.sqlite.BackupFolder;
import manawell.web.Chromium;

/** The browser edition in Chromium, opened from disk, with its campaign in a profile on disk. */
final class PageBench implements BenchSection {
    private static final Path SITE = Path.of("browser/target/site").toAbsolutePath();
    private static final List<String> PAGES = List.of("index.html", "older.html");
    private static final String BOOK =
            "['magic missile','shield','sleep','mage armor','web','scorching ray','invisibility','fireball','haste','fly','dispel magic','ice storm','stoneskin','cone of cold','teleport']";
    private static final int OPENINGS = 7;
    private static final int TAPS = 21;
    private static final int COMPARISONS = 3;

    /** {@code until} gives the time at which a condition has come true and been painted. */
    private static final String STOPWATCH =
            """
            globalThis.until = (holds) => new Promise((done) => {
              const observer = new MutationObserver(() => {
                if (!holds()) return;
                observer.disconnect();
                requestAnimationFrame(() => setTimeout(() => done(performance.now())));
              });
              observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
            });
            globalThis.usable = until(() => document.querySelector("body[data-ready] .hero"));
            globalThis.tap = async (selector, shown) => {
              const textOf = () => document.querySelector(shown)?.textContent;
              const [before, start] = [textOf(), performance.now()];
              const ended = until(() => textOf() !== undefined && textOf() !== before);
              document.querySelector(selector).click();
              return (await ended) - start;
            };
            """;

    /** Stores the texts as the page would have: by hundreds, and the last ones singly. */
    private static final String STORE =
            """
            async ([first, texts]) => {
              const opened = indexedDB.open("manawell");
              await new Promise((done) => (opened.onsuccess = done));
              const transaction = opened.result.transaction("journal", "readwrite");
              const store = transaction.objectStore("journal");
              if (texts.length === 100) store.add({ last: first + 99, texts });
              else texts.forEach((text, i) => store.add({ last: first + i, texts: [text] }));
              await new Promise((done) => (transaction.oncomplete = done));
              opened.result.close();
            }
            """;

    /** Something to press, and the element whose text then changes. */
    private record Tap(String name, String pressed, String shown) {}

    private static final List<Tap> ROUND = List.of(
            new Tap("A spell's preview", "a.spell[href*=Fireball i]", "dialog[open] .cost"),
            new Tap("The cast, stored and shown on the gauge", "dialog[open] button.primary", ".hero .figure b"),
            new Tap("Undo", "#doings button", ".hero .figure b"),
            new Tap("Opening the log", "nav a[href$='/log']", "main h1"),
            new Tap("Opening the party", "nav a[href$='/party']", "main article .figure"),
            new Tap("Opening her page", "main article a[href*='/caster']", ".hero .figure b"));

    @Override
    public String name() {
        return "browser";
    }

    @Override
    public void run(Report report) throws Exception {
        report.heading("The browser edition");
        for (String file : PAGES) {
            Map<String, double[]> small = played(file, 100);
            Map<String, double[]> large = played(file, 10_000);
            report.text("`%s` has %,d bytes gzipped.".formatted(file, gzipped(SITE.resolve(file))))
                    .table("Median", "100 entries", "10,000 entries", "Ratio", "The first, at 100");
            small.forEach((name, times) -> {
                double few = Stopwatch.percentile(times, 50);
                double many = Stopwatch.percentile(large.get(name), 50);
                report.row(
                        name,
                        Report.millis(few),
                        Report.millis(many),
                        Report.ratio(many, few),
                        Report.millis(times[0]));
            });
        }
        compare(report);
    }

    private static Map<String, double[]> played(String file, int entries) throws IOException {
        JournalHome home = new JournalHome();
        List<String> texts = new ArrayList<>();
        LiveCampaign table = Timings.play(
                new Campaigns(home, BackupFolder.temporary()), entries - 1, () -> texts.add(home.takeUnsaved()));
        TableCommands.gm(table, "{'command':'learn','caster':'Mira','spells':" + BOOK + "}");
        texts.add(home.takeUnsaved());
        String id = table.id();
        Map<String, double[]> times = new LinkedHashMap<>();
        try (BrowserContext browser = withJournal(file, texts)) {
            Page page = browser.newPage();
            for (int i = 0; i < OPENINGS; i++) {
                page.close();
                page = open(browser, file, "#/c/" + id + "/caster");
                times.computeIfAbsent("Usable after opening", none -> new double[OPENINGS])[i] =
                        ((Number) page.evaluate("usable")).doubleValue();
            }
            for (int i = 0; i < TAPS; i++) {
                for (Tap tap : ROUND) {
                    // Nobody taps faster than this, and what the last tap set off has then ended.
                    page.waitForTimeout(300);
                    times.computeIfAbsent(tap.name(), none -> new double[TAPS])[i] = time(page, tap);
                }
            }
        }
        return times;
    }

    /** Each comparison starts in a new tab, as each in the terminal starts a new JVM. */
    private static void compare(Report report) throws Exception {
        JournalHome home = new JournalHome();
        String id = Timings.party(new Campaigns(home, BackupFolder.temporary()), "Lab")
                .id();
        List<String> texts = List.of(home.takeUnsaved());
        Path folder = Timings.temporaryFolder();
        double terminal = Stopwatch.median(COMPARISONS, () -> Processes.manawell(folder, "compare --class wizard"));
        report.table("The default comparison", "Median", "Ratio")
                .row("`manawell compare --class wizard`", Report.millis(terminal), "1x");
        for (String file : PAGES) {
            double[] times = new double[COMPARISONS];
            try (BrowserContext browser = withJournal(file, texts)) {
                for (int i = 0; i < COMPARISONS; i++) {
                    try (Page page = open(browser, file, "#/c/" + id + "/caster")) {
                        page.evaluate("usable");
                        times[i] = time(page, new Tap("", "nav a[href$='/lab']", "#found svg"));
                    }
                }
            }
            double median = Stopwatch.percentile(times, 50);
            report.row("The Lab in `" + file + "`", Report.millis(median), Report.ratio(median, terminal));
        }
    }

    private static BrowserContext withJournal(String file, List<String> texts) throws IOException {
        BrowserContext browser = Chromium.withProfile(Timings.temporaryFolder());
        browser.addInitScript(STOPWATCH);
        try (Page page = open(browser, file, "")) {
            page.locator("body[data-ready] .ways").waitFor();
            for (int from = 0; from < texts.size(); from += 100) {
                page.evaluate(STORE, List.of(from + 1, texts.subList(from, Math.min(texts.size(), from + 100))));
            }
        }
        return browser;
    }

    private static Page open(BrowserContext browser, String file, String fragment) {
        Page page = browser.newPage();
        page.navigate(SITE.resolve(file).toUri() + fragment);
        return page;
    }

    private static double time(Page page, Tap tap) {
        return ((Number)
                        page.evaluate("([pressed, shown]) => tap(pressed, shown)", List.of(tap.pressed(), tap.shown())))
                .doubleValue();
    }

    private static int gzipped(Path file) throws IOException {
        ByteArrayOutputStream zipped = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(zipped)) {
            Files.copy(file, out);
        }
        return zipped.size();
    }
}
