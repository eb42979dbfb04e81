package manawell.web;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The one browser that all tests share. It ends with the process, when its driver's input closes. */
public final class Chromium {
    /** Only a failing test waits this long, so it can suit the slowest machine. */
    static final int PATIENCE = 60_000;

    private static final List<String> ARGUMENTS = List.of(
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync");
    private static final BrowserType TYPE = Playwright.create().chromium();
    private static final Browser BROWSER = launch();

    private Chromium() {}

    public static Browser shared() {
        return BROWSER;
    }

    /** Another browser, which keeps its settings and data in a folder. Closing it ends its process. */
    public static BrowserContext withProfile(Path folder) {
        BrowserType.LaunchPersistentContextOptions options =
                new BrowserType.LaunchPersistentContextOptions().setArgs(ARGUMENTS);
        installed().ifPresent(options::setExecutablePath);
        return TYPE.launchPersistentContext(folder, options);
    }

    private static Browser launch() {
        PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE);
        BrowserType.LaunchOptions options = new BrowserType.LaunchOptions().setArgs(ARGUMENTS);
        installed().ifPresent(options::setExecutablePath);
        return TYPE.launch(options);
    }

    private static Optional<Path> installed() {
        Stream<Path> onPath = Stream.of("chromium", "chromium-browser", "google-chrome")
                .flatMap(name -> Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                        .map(folder -> Path.of(folder, name)));
        return Stream.concat(
                        Stream.ofNullable(System.getenv("MANAWELL_BROWSER")).map(Path::of), onPath)
                .filter(Files::isExecutable)
                .findFirst();
    }
}
