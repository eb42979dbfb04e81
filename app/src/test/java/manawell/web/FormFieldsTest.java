package manawell.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import manawell.command.GmOnly;
import manawell.command.SheetChange;
import manawell.json.Commands;
import manawell.json.RecordSchema;
import manawell.play.LiveCampaign;
import manawell.play.TableCommands;
import manawell.util.Copy;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A field that its command lacks is silently ignored, so every form is checked against its command's record. */
@NeedsServer
class FormFieldsTest extends BrowserTestBase {
    /** What the pages read themselves, before the rest of a form becomes a command. */
    private static final Set<String> PAGES_OWN = Set.of(
            "command",
            "ask",
            "roll-amount",
            "price",
            "dc",
            "preview",
            "back",
            "whole-sheet",
            "level-up",
            "had",
            "score",
            "whole-list",
            "extra");

    /** For each form on a page that sends commands, those commands and the names of its fields. */
    private static final String FORMS =
            """
            async (url) => {
              const page = new DOMParser().parseFromString(await (await fetch(url)).text(), "text/html");
              return [...page.querySelectorAll("form:has([name=command])")].map((form) => ({
                commands: [...form.querySelectorAll("[name=command]")].map((field) => field.value),
                fields: [...form.querySelectorAll("[name]")].map((field) => field.name),
              }));
            }""";

    private final Set<String> sent = new TreeSet<>();
    private LiveCampaign table;

    @BeforeEach
    void gather() {
        table = TableCommands.create(tables, "Keep", "psionic-mana");
        TableCommands.add(table, "Mira", "wizard:9", "'feats':['empower','heighten']");
        TableCommands.gm(
                table,
                "{'command':'edit','caster':'Mira','sheet':{'classes':['cleric:1'],'scores':{'wis':14},'domains':['fire']}}");
        TableCommands.gm(table, "{'command':'boost','caster':'Mira','scores':{'int':2},'time':'1h'}");
        TableCommands.gm(table, "{'command':'well-add','well':'North','owner':'Mira','mana':100,'locked':true}");
    }

    @Test
    void everyFieldOfAFormIsAFieldOfItsCommand() throws IOException {
        assertThat(strayFields(gm(), true)).isEmpty();
        assertThat(sent).contains("cast", "edit", "prepare", "night", "well-revoke", "change-rules");
    }

    @Test
    void aPlayerIsOfferedNothingThatIsTheGms() throws IOException {
        assertThat(strayFields(player(table, "Mira"), false)).isEmpty();
        assertThat(sent).contains("cast", "edit", "well-grant").allMatch(Commands::isOpenToPlayers);
    }

    @SuppressWarnings("unchecked")
    private Set<String> strayFields(PageDriver page, boolean gm) throws IOException {
        Set<String> stray = new TreeSet<>();
        for (String path : paths()) {
            String url = "/c/" + table.id() + path + "?caster=Mira&well=North&spell=dispel+magic";
            for (Map<String, List<String>> form :
                    (List<Map<String, List<String>>>) page.page().evaluate(FORMS, url)) {
                List<String> commands = Copy.except(form.get("commands"), Set.of("undo", "redo", "refund")::contains);
                sent.addAll(commands);
                for (String field : commands.isEmpty() ? List.<String>of() : form.get("fields")) {
                    List<String> steps =
                            List.of(field.replaceFirst("^was\\.", "").split("[.,;#*]", -1));
                    if (!PAGES_OWN.contains(steps.get(0))
                            && !has(Commands.types().get(commands.get(0)), steps, gm)) {
                        stray.add(path + ": " + field);
                    }
                }
            }
        }
        return stray;
    }

    private static boolean has(Class<?> record, List<String> steps, boolean gm) {
        return RecordSchema.of(record).fields().stream()
                .filter(field -> field.name().equals(steps.get(0)) && (gm || field.annotation(GmOnly.class) == null))
                .anyMatch(field -> field.type() != SheetChange.class
                        || has(SheetChange.class, steps.subList(1, steps.size()), gm));
    }

    private static List<String> paths() throws IOException {
        try (Stream<Path> dialogs = Files.list(Path.of("src/main/jte/dialog"))) {
            return Stream.concat(
                            dialogs.map(file ->
                                    "/dialog/" + file.getFileName().toString().replace(".jte", "")),
                            Stream.of("/cast", "/caster", "/party", "/wells", "/setup", "/setup/rules"))
                    .toList();
        }
    }
}
