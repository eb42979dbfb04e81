package manawell.web.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import manawell.command.Cast;
import manawell.command.RulesetSource;
import manawell.http.MemoryExchange;
import manawell.http.Router;
import manawell.local.LocalCampaigns;
import manawell.play.Campaigns;
import manawell.play.LiveCampaign;
import manawell.play.Request;
import manawell.play.User;
import manawell.ruleset.Cookbook;
import manawell.ruleset.Rulesets;
import manawell.ruleset.yaml.YamlReader;
import manawell.spell.Game;
import manawell.util.BadInput;
import manawell.util.Resources;
import manawell.view.PriceList;
import manawell.web.SharedPages;
import manawell.web.access.CookieLogin;
import manawell.web.access.Links;
import manawell.web.access.ServerAddresses;
import manawell.web.lab.LabQueue;
import manawell.web.site.LivePages;
import manawell.web.site.Problems;
import manawell.web.site.ServerEdition;
import manawell.web.site.Site;
import manawell.web.site.SoloCampaign;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Opens links through the request port, since a server does not offer their page. */
class SystemPagesTest {
    /** A link that another program packed. It must open for good. */
    private static final String KEPT =
            Resources.text(SystemPagesTest.class, "embers.link").strip().replace("#/system?", "");

    private static final String EMBERS = Resources.text(SystemPagesTest.class, "embers.yaml");

    private final Campaigns campaigns = LocalCampaigns.scratch();
    private final Campaigns trials = LocalCampaigns.scratch();
    private final Router routes = new Router();
    private final LivePages livePages = new LivePages();
    private final CookieLogin login = new CookieLogin(new Links(campaigns), ServerAddresses.loopback(0));
    private final Site site = new Site(routes, campaigns, new ServerEdition(login, livePages));
    private String cookie = "";

    @BeforeEach
    void mount() throws IOException {
        login.mount(routes);
        SharedPages.mount(site, new LabQueue());
        SystemPages.mount(site, new LabQueue(), trials);
        cookie = get("/enter/" + login.links().gmToken()).answerHeaders.get("Set-Cookie");
    }

    @AfterEach
    void close() {
        livePages.close();
        campaigns.close();
        trials.close();
    }

    private MemoryExchange send(MemoryExchange http) throws IOException {
        http.requestHeaders.put("Cookie", cookie);
        try {
            assertThat(routes.serve(http)).isTrue();
        } catch (BadInput e) {
            new Problems(site.edition()).explain(http, e);
        }
        return http;
    }

    private MemoryExchange get(String address) throws IOException {
        return send(new MemoryExchange("GET " + address, ""));
    }

    private String post(String path, String form) throws IOException {
        return send(new MemoryExchange("POST " + path, form)).text();
    }

    private static String linkTo(String text) {
        return "rules=" + PackedText.pack(text);
    }

    private static String words(String html) {
        return html.replaceAll("<[^>]*>", " ").replaceAll("\\s+", " ");
    }

    private String refusal(String query) throws IOException {
        MemoryExchange page = get("/system?" + query);
        assertThat(page.status).as(query).isEqualTo(400);
        assertThat(page.text()).contains("This link cannot be opened");
        return words(page.text());
    }

    private LiveCampaign tried(String form) throws IOException {
        String address = post("/system/try", form);
        assertThat(address).startsWith("/c/");
        return trials.byId(address.substring("/c/".length())).orElseThrow();
    }

    @Test
    void aKeptLinkOpensWithItsGameAndSettingsAndSavesNothing() throws IOException {
        assertThat(words(get("/system?" + KEPT).text()))
                .contains("Embers", "Zoë", "A spell costs its level — no more.", "Spells cost double on")
                .contains("oracle", "Price 0 2 4 6 8 10 12 14 16 18", "restores all embers", " 6 9 12 15 18 21 24 28 ");
        MemoryExchange file = get("/system/file?" + KEPT);
        assertThat(file.text()).isEqualTo(EMBERS);
        assertThat(file.answerHeaders).containsEntry("Content-Disposition", "attachment; filename=embers.yaml");
        assertThat(post("/system", KEPT + "&class=wizard&level=10")).contains("=", "Against slots", "Wizard");
        assertThat(post("/system/start", KEPT)).contains("action=\"/new\"", "name=\"settings.dear\" value=\"on\"");
        assertThat(campaigns.list()).isEmpty();
        assertThat(trials.list()).isEmpty();
    }

    @Test
    void eachTrialIsASoloCampaignOfItsOwn() throws IOException {
        LiveCampaign first = tried(KEPT + "&class=oracle&level=7");
        LiveCampaign second = tried(KEPT + "&class=wizard&level=20");
        assertThat(List.of(first.name(), second.name())).containsExactly("Embers", "Embers 2");
        assertThat(SoloCampaign.is(first)).isTrue();
        assertThat(first.seenBy(User.GM).rulebook().setup().settings()).containsEntry("dear", "on");
        assertThat(campaigns.list()).isEmpty();
    }

    @Test
    void aCasterWithoutSpellsIsRefusedBeforeThereIsATrial() throws IOException {
        assertThat(post("/system/try", KEPT + "&class=paladin&level=2"))
                .isEqualTo("A paladin has no spells at level 2 under these rules; her first come at level 4.");
        assertThat(post("/system/try", KEPT + "&class=wizard@strain&level=2")).contains("wizard@strain");
        assertThat(post("/system/try", KEPT + "&class=wizard&level=21")).contains("level");
        assertThat(trials.list()).isEmpty();
    }

    static Stream<String> rulesets() {
        return Stream.concat(Rulesets.BUILT_IN.stream(), Cookbook.NAMES.stream());
    }

    @ParameterizedTest
    @MethodSource("rulesets")
    void everyRulesetOpensAndEachOfItsClassesCastsAtOnce(String name) throws IOException {
        RulesetSource source = Rulesets.BUILT_IN.contains(name) ? Rulesets.builtIn(name) : Cookbook.source(name);
        for (Game game : Game.values()) {
            SystemLink link = SystemLink.to(source, game, Map.of());
            SharedSystem system = SharedSystem.open(link);
            assertThat(system.source().name()).isEqualTo(name);
            assertThat(system.source().text()).isEqualTo(source.text());
            assertThat(get("/system?" + link.query()).status).isEqualTo(200);
            for (String each : system.classes()) {
                assertThat(post("/system/caster", link.query() + "&level=12&class=" + each))
                        .contains("of level 12");
            }
            String usual = SampleClass.usual(system).name();
            for (String each : system.classes()) {
                if (each.equals(usual)
                        || (game == Game.DEFAULT && List.of("cleric", "wizard").contains(each))) {
                    castsTheBestThatSheCanPayFor(
                            tried(link.query() + "&level=" + (each.equals("wizard") ? 20 : 1) + "&class=" + each));
                }
            }
        }
    }

    private static void castsTheBestThatSheCanPayFor(LiveCampaign table) {
        var campaign = table.seenBy(User.GM);
        List<PriceList.Level> levels = PriceList.of(campaign, campaign.caster(SampleClass.NAME))
                .classes()
                .get(0)
                .levels();
        PriceList.Level top = levels.stream()
                .filter(level -> level.refusal() == null)
                .reduce((lower, higher) -> higher)
                .orElseThrow();
        assertThat(top.level()).isPositive();
        Cast cast = top.spells().stream()
                .filter(spell -> spell.refusal() == null)
                .map(PriceList.PricedSpell::cast)
                .findFirst()
                .orElse(Cast.ofLevel(SampleClass.NAME, top.level()));
        assertThat(table.run(Request.of(User.GM, cast).withSeed(1L)).denial()).isNull();
    }

    @Test
    void aQuestionThatTheLabRefusesIsAnsweredInALine() throws IOException {
        assertThat(post("/system", KEPT + "&class=wizard&fights=99")).contains("!the number of fights");
    }

    @Test
    void aLinkThatIsCutAnywhereSaysSo() throws IOException {
        for (int length = 0; length < KEPT.length(); length++) {
            assertThat(refusal(KEPT.substring(0, length))).contains("cut short");
        }
        // A short text is packed with codes in which zeros mean the end.
        String brief = linkTo("extends: strain\ncost: {base: 12}\n");
        for (int length = 0; length < brief.length(); length++) {
            assertThat(refusal(brief.substring(0, length))).contains("cut short");
        }
        assertThat(refusal(KEPT.substring(0, 150) + "...")).contains("cut short");
    }

    @Test
    void aMangledLinkOrAFaultyRulesetNamesTheCause() throws IOException {
        assertThat(refusal(KEPT + ").")).contains("changed on its way");
        assertThat(refusal("rules=________")).contains("changed on its way");
        byte[] notText = {1, 1, 0, -2, -1, -1};
        assertThat(refusal("rules=" + Base64.getUrlEncoder().encodeToString(notText)))
                .contains("changed on its way");
        assertThat(refusal("name=own&" + linkTo("extends: strain\npol: {}\n"))).contains("own.yaml:2", "pol");
        assertThat(refusal(linkTo("extends: other.yaml\n"))).contains("other.yaml");
        assertThat(refusal(KEPT.replace("dear=on", "dear=maybe"))).contains("dear", "maybe");
        assertThat(refusal(KEPT.replace("pf1", "chess"))).contains("chess");
        assertThat(refusal(linkTo(EMBERS + "covers: [oracle]\n"))).contains("covers no class");
    }

    @Test
    void aLinkHoldsNoMoreThanAFileMay() throws IOException {
        String full = EMBERS + "# é\n".repeat((YamlReader.SIZE_LIMIT - EMBERS.length()) / 4);
        assertThat(get("/system?" + linkTo(full)).status).isEqualTo(200);
        assertThat(refusal(linkTo(full + "####"))).contains("262144 characters");
        assertThat(refusal(linkTo("#".repeat(20_000_000)))).contains("262144 characters");
    }

    @Test
    void whatALinkBringsStaysText() throws IOException {
        String text =
                """
                title: MARKUP
                author: MARKUP
                summary: MARKUP
                reconstructed: {MARKUP: MARKUP}
                classes: {"<u>x": {ability: cha, top: 3}}
                pool: {unit: "<u>", max: 9 * level}
                cost: {base: sl}
                counters: {marks: {label: MARKUP}}
                actions: {rally: {about: MARKUP, gain: 1}}
                settings: {MARKUP: {label: MARKUP, choices: {"on": {cost: {base: 1}}}}}
                """
                        .replace("MARKUP", "'\"></pre><u>'");
        String link = "name=" + URLEncoder.encode("\"><u>", StandardCharsets.UTF_8) + "&" + linkTo(text);
        String caster = link + "&level=3&class=%3Cu%3Ex";
        assertThat(get("/system?" + link).status)
                .as(words(get("/system?" + link).text()))
                .isEqualTo(200);
        assertThat(List.of(
                        get("/system?" + link).text(),
                        post("/system", caster),
                        post("/system/caster", caster),
                        post("/system/start", link),
                        get("/system?" + linkTo("<u>: 1")).text()))
                .allSatisfy(html -> assertThat(html).contains("&lt;u").doesNotContainIgnoringCase("<u>"));
    }

    @Test
    void aPublishedPageMakesAWholeLinkAtOnce() throws IOException {
        LiveCampaign table = campaigns.create("Keep", Game.V35, Rulesets.builtIn("slots"), Map.of());
        MemoryExchange http = new MemoryExchange("GET /c/" + table.id() + "/setup/link", "");
        http.requestHeaders.put("X-Page-Address", "https://example.org/mw/#/c/keep/setup");
        assertThat(send(http).text())
                .contains("value=\"https://example.org/mw/#/system?game=3.5&amp;name=slots&amp;rules=")
                .doesNotContain("Address of a published", "some chats");
    }
}
