package manawell.browser.same;

import static manawell.browser.same.Editions.API;
import static manawell.browser.same.Editions.PAGES;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import manawell.play.SampleCommands;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Plays at random, with names in other scripts, and with bad requests, and reads every route of the API. */
class SameTableTest {
    @RegisterExtension
    static final Editions EDITIONS = new Editions();

    private static final Pattern ROUTE = Pattern.compile("(?m)^  (/\\S*):\n(?:    .*\n)*?    get:");
    private static final Pattern LINK = Pattern.compile("=\"/c/[\\w-]+(/[^\"#]*)\"");

    @ParameterizedTest
    @ValueSource(strings = {"psionic-mana", "strain"})
    void seededPlayIsAlike(String rules) {
        EDITIONS.start(rules, "3.5");
        Random random = new Random(rules.hashCode());
        SampleCommands.party(random).forEach(EDITIONS::command);
        int done = 0;
        for (int move = 0; move < 100; move++) {
            String command = move % 10 == 9 ? "{'command':'undo'}" : SampleCommands.any(random);
            String seeded = "{'seed':" + random.nextLong() + "," + command.substring(1);
            done += EDITIONS.command(seeded).status() == 200 ? 1 : 0;
        }
        assertThat(done).isGreaterThan(25);
        EDITIONS.lookAround();
    }

    @Test
    void everyRouteThatReadsIsAlike() {
        EDITIONS.start("psionic-mana", "3.5");
        SampleCommands.party(new Random(1)).forEach(EDITIONS::command);
        EDITIONS.command("{'command':'cast','caster':'Ana','spell':'mage armor','force':true,'seed':1}");
        EDITIONS.command("{'command':'give','caster':'Ana','thing':'wand of fireball'}");
        EDITIONS.command("{'command':'wait','time':'90m'}");
        List<String> routes = EDITIONS.done(Call.get("/api/openapi.yaml")).all(ROUTE);
        assertThat(routes).hasSizeGreaterThan(10);
        for (String route : routes) {
            String path = "/api" + route.replace("{campaign}", "{id}");
            Reply reply = EDITIONS.ask(Call.get(path, "caster", "Ana", "search", "fire", "spell", "fireball"));
            assertThat(reply.status()).as(path).isNotEqualTo(404);
        }
        EDITIONS.done(Call.get("/api/ruleset.schema.json"));
        EDITIONS.done(Call.get("/new"));
        List.of("/party", "/caster?name=Ana", "/log", "/setup").stream()
                .flatMap(page -> EDITIONS.done(Call.get(PAGES + page)).all(LINK).stream())
                .distinct()
                .forEach(link -> EDITIONS.ask(Call.get(PAGES + link.replace("&amp;", "&"))));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Zoe\u0308 d’Été", "ßtraße", "ΟΔΥΣΣΕΥΣ", "İlkay", "魔法使い ٣", "🔥𐐀 Ash", "\u00a0Ann\u2003"})
    void aNameInAnyScriptIsAlike(String name) {
        String rules = "extends: spell-points\ntitle: " + name + "\n";
        EDITIONS.ask(Call.post(
                "/api/campaigns",
                Map.of("name", EDITIONS.newName(), "rules", Map.of("name", "a", "text", rules + "name: " + name))));
        EDITIONS.done(Call.post("/api/campaigns", Map.of("name", name, "rules", Map.of("name", "a", "text", rules))));
        String shouted = name.toUpperCase(Locale.ROOT);
        EDITIONS.command(
                "{'command':'add','caster':'%s','sheet':{'classes':['wizard:5'],'scores':{'int':17}}}".formatted(name));
        EDITIONS.done(Call.form(
                PAGES + "/setup/spell", "name", name, "levels", "wizard 1", "scaling", "1d6 per level, max 5d6"));
        for (String typed : List.of(name, shouted)) {
            EDITIONS.command("{'command':'cast','caster':'%1$s','spell':'%1$s','seed':1}".formatted(typed));
            EDITIONS.done(Call.get(API + "/spells", "search", typed));
            EDITIONS.ask(Call.get(API + "/card", "spell", typed));
        }
        EDITIONS.done(Call.get(API + "/log.csv"));
        EDITIONS.lookAround();
    }

    @Test
    void aBadRequestGetsTheSameComplaint() {
        EDITIONS.start("spell-points", "3.5");
        SampleCommands.party(new Random(1)).forEach(EDITIONS::command);
        List<String> values = List.of(
                "null",
                "[1]",
                "{}",
                "'٣'",
                "-2.5",
                "0.1",
                "1e21",
                "1e400",
                "2147483648",
                "99999999999999999999",
                "01",
                "tru",
                "'\\ud800'",
                "'\\x'",
                "'\1'",
                "é",
                "1,",
                "[".repeat(100));
        for (String value : values) {
            EDITIONS.command("{'command':'adjust','caster':'Ana','left':" + value + "}");
            EDITIONS.command("{'command':'wait','time':" + value + "}");
            EDITIONS.ask(Call.get(API + "/log", "limit", value.replace("'", "")));
            EDITIONS.ask(Call.form(PAGES + "/do", "command", "adjust", "caster", "Ana", "left", value));
        }
        for (String time : List.of("1.5h", "0.001r", "99999999999999999999d", "1h30m", "-1h")) {
            EDITIONS.command("{'command':'wait','time':'" + time + "'}");
        }
        assertThat(EDITIONS.ask(Call.post(API + "/commands", new byte[] {'"', (byte) 0xff, '"'}))
                        .status())
                .isEqualTo(400);
    }
}
