package manawell.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import java.net.CookieManager;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import manawell.campaign.Campaign;
import manawell.campaign.Result;
import manawell.campaign.Step;
import manawell.casting.CastReport;
import manawell.cli.Runner;
import manawell.dice.Dice;
import manawell.event.Event;
import manawell.play.TableCommands;
import manawell.play.User;
import manawell.state.SpellList.Prepared;
import manawell.util.PointSum;
import manawell.view.PriceList;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What holds for every sheet that can be saved. {@code -Dsheets=N} tries more seeds. */
@NeedsServer
class AnySheetTest extends BrowserTestBase {
    private static final List<String> DIALOGS = List.of(
            "actions", "edit", "level-up", "learn", "forget", "prepare", "boost", "pearl", "adjust", "cure", "afflict");

    static LongStream seeds() {
        return LongStream.range(0, Long.getLong("sheets", 24));
    }

    static LongStream fewSeeds() {
        return seeds().filter(seed -> seed % 3 == 0);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void itIsShownInTheTerminalTheApiThePagesAndOnPaper(long seed) throws Exception {
        RandomSheets sheets = new RandomSheets(tables, seed);
        HttpClient client = HttpClient.newBuilder()
                .proxy(HttpClient.Builder.NO_PROXY)
                .cookieHandler(new CookieManager())
                .build();
        get(client, server.gmLink());
        Runner terminal = new Runner(home, home);
        String id = sheets.table().id();
        for (int round = 0; round < 3; round++) {
            sheets.change(12);
            Stream<String> pages = Stream.concat(
                    Stream.of("/party", "/log", "/log/chart", "/caster?name=X", "/caster/sheet?name=X"),
                    sheets.caster().sheet().classes().stream()
                            .map(entry -> "&as=" + entry.name().replace(' ', '+'))
                            .flatMap(as -> Stream.concat(
                                    DIALOGS.stream().map(dialog -> "/dialog/" + dialog + "?caster=X" + as),
                                    Stream.of("/caster/level?name=X&level=1" + as, "/cast?caster=X&level=1" + as))));
            List<String> paths = Stream.concat(
                            pages.map(page -> "/c/" + id + page),
                            Stream.of("", "/prices?caster=X", "/history").map(route -> "/api/campaigns/" + id + route))
                    .toList();
            for (String path : paths) {
                HttpResponse<String> response = get(client, server.origin() + path);
                assertThat(response.statusCode())
                        .as("%s: %s%n%s", path, response.body(), sheets.story())
                        .isEqualTo(200);
            }
            for (String line : List.of("status", "status X", "spells X", "spells X --json", "log")) {
                Runner.Ran ran = terminal.run(line);
                assertThat(ran.status())
                        .as("%s: %s%n%s", line, ran.err(), sheets.story())
                        .isZero();
            }
        }
    }

    private HttpResponse<String> get(HttpClient client, String url) throws Exception {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(url));
        if (url.contains("/api/")) {
            request.header("Authorization", "Bearer " + server.links().gmToken());
        }
        return client.send(request.build(), HttpResponse.BodyHandlers.ofString());
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void eachOfferCastsAtItsPriceAndSpendsItsOwnCopy(long seed) {
        RandomSheets sheets = new RandomSheets(tables, seed);
        for (int round = 0; round < 6; round++) {
            sheets.change(6);
            sheets.prepare();
            Campaign campaign = sheets.table().seenBy(User.GM);
            for (PriceList.ForClass each :
                    PriceList.of(campaign, sheets.caster()).classes()) {
                for (PriceList.Level level : each.levels()) {
                    level.spells().stream().limit(8).forEach(offer -> assertKept(sheets, campaign, level, offer));
                }
            }
        }
    }

    private static void assertKept(
            RandomSheets sheets, Campaign campaign, PriceList.Level level, PriceList.PricedSpell offer) {
        String about = offer + "\n" + sheets.story();
        Result result = Step.run(campaign, offer.cast(), Dice.BEST);
        if (offer.refusal() != null) {
            assertThat(((Result.Denied) result).refusal().reason())
                    .as(about)
                    .isEqualTo(offer.refusal().reason());
            return;
        }
        assertThat(result).as(about).isInstanceOf(Result.Done.class);
        CastReport cast = ((Result.Done) result).cast();
        assertThat(cast.price().total()).as(about).isEqualTo(offer.price() == null ? 0 : offer.price());
        assertThat(cast.effect()).as(about).isEqualTo(offer.effect());
        if (offer.copiesLeft() != null && offer.copiesLeft() > 0) {
            assertThat(cast.receipt().copy())
                    .as(about)
                    .isEqualTo(new Prepared(
                            offer.spell(),
                            offer.cast().metamagic(),
                            level.level(),
                            offer.cast().domain()));
        }
    }

    @ParameterizedTest
    @MethodSource("fewSeeds")
    void aTappedTileCastsItsSpellAtItsPrice(long seed) {
        RandomSheets sheets = new RandomSheets(tables, seed);
        IntStream.range(0, 8).forEach(i -> sheets.prepare());
        PageDriver her = player(sheets.table(), "X");
        int tapped = 0;
        for (int round = 0; round < 5; round++) {
            sheets.change(2);
            if (round % 2 == 1) {
                TableCommands.gm(sheets.table(), "{'command':'night'}");
            }
            her.page().reload();
            her.main().waitFor();
            List<Locator> folds = her.main().locator(".level details").all();
            if (!folds.isEmpty()) {
                Locator fold = sheets.any(folds);
                fold.locator("summary").click();
                fold.locator("a.spell").first().waitFor();
            }
            // Features, actions and items have tiles too, which lead elsewhere.
            List<Locator> tiles =
                    her.main().locator("a.spell[href*='/cast?']:not(.barred)").all();
            if (tiles.isEmpty()) {
                continue;
            }
            Locator tile = sheets.any(tiles);
            String shown = tile.textContent();
            // A ruleset without a pool shows no price.
            String price =
                    String.join("", tile.locator(".price").allTextContents()).replace("price ", "");
            tile.click();
            her.submit(price.isEmpty() ? "Cast" : "Cast for " + price, "X");
            Event cast = TableCommands.log(sheets.table(), User.GM).get(0).events().stream()
                    .filter(event -> event.facts().containsKey("price"))
                    .findFirst()
                    .orElseThrow();
            assertThat(shown).as(sheets.story()).contains((String) cast.fact("spell"), (String) cast.fact("effect"));
            assertThat(((PointSum) cast.fact("price")).total())
                    .as(sheets.story())
                    .hasToString(price.isEmpty() ? "0" : price);
            tapped++;
        }
        assertThat(tapped).as(sheets.story()).isPositive();
    }
}
