package manawell.tools;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import manawell.browser.StaticHost;
import manawell.local.LocalCampaigns;
import manawell.play.Campaigns;
import manawell.play.LiveCampaign;
import manawell.play.TableCommands;
import manawell.tools.BrowsersTest.Engine;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A cast is still there after the browser's process has ended, in the engines other than Chromium's. */
@Tag(Program.TOOLS)
class RestartTest {
    private static final String GAUGE = "main .figure b";

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(Engine.class)
    void withTheHostStopped(Engine engine) throws IOException {
        String address;
        try (StaticHost host = new StaticHost();
                Cleanup browser = new Cleanup()) {
            address = host.address();
            Window gm = start(engine, address, browser);
            gm.shows("body[data-ready]", "")
                    .evaluate("navigator.serviceWorker.ready.then(() => (document.body.dataset.installed = ''))");
            castInANewCampaign(gm.shows("body[data-installed]", ""));
        }
        castAgain(engine, address);
    }

    @ParameterizedTest
    @EnumSource(Engine.class)
    void fromDisk(Engine engine) throws IOException {
        String address = Files.copy(StaticHost.SITE.resolve("index.html"), folder.resolve("index.html"))
                .toUri()
                .toString();
        try (Cleanup browser = new Cleanup()) {
            castInANewCampaign(start(engine, address, browser));
        }
        castAgain(engine, address);
    }

    private Window start(Engine engine, String address, Cleanup cleanup) throws IOException {
        Path home = folder.resolve("browser");
        if (engine == Engine.WEBKIT) {
            return new Window(cleanup.add(new LastingWebKit(home, cleanup.add(new VirtualDisplay(home)), address)));
        }
        Firefox firefox = cleanup.add(new Firefox(home));
        firefox.navigate(address);
        return new Window(firefox);
    }

    private static void castInANewCampaign(Window gm) throws IOException {
        gm.shows("body[data-ready] h1", "Cast the spell");
        try (Campaigns scratch = LocalCampaigns.scratch()) {
            LiveCampaign table = TableCommands.create(scratch, "Keep", "mana-points");
            TableCommands.add(table, "Erin", "sorcerer:8", "");
            TableCommands.gm(table, "{'command':'learn','caster':'Erin','spells':['fireball']}");
            TableCommands.gm(table, "{'command':'adjust','caster':'Erin','left':40}");
            gm.driver()
                    .script(
                            "window.manawell.request('POST', '/api/import', arguments[0]).then(() => (location.hash = '/'))",
                            new String(TableCommands.export(table), StandardCharsets.UTF_8));
        }
        gm.presses("Erin").presses("Fireball").presses("Cast for 4").shows(GAUGE, "^36$");
    }

    private void castAgain(Engine engine, String address) throws IOException {
        try (Cleanup browser = new Cleanup()) {
            Window gm = start(engine, address, browser).shows(GAUGE, "^36$");
            assertThat(gm.evaluate("location")).as("the page with WebAssembly").doesNotContain("older.html");
            gm.presses("Erin").presses("Fireball").presses("Cast for 4").shows(GAUGE, "^32$");
        }
    }
}
