package manawell.cli;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import manawell.campaign.Campaign;
import manawell.command.SetupCommand;
import manawell.command.SheetChange;
import manawell.importer.Found;
import manawell.importer.Import;
import manawell.importer.Reading;
import manawell.importer.UnknownClass;
import manawell.importer.sheet.ImportedCaster;
import manawell.importer.sheet.Limits;
import manawell.input.BadInput;
import manawell.input.Keywords;
import manawell.input.Typed;
import manawell.spell.Spell;
import manawell.table.Actor;
import manawell.table.Request;
import manawell.table.Table;
import manawell.table.Tables;
import manawell.words.Words;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        header = "Brings in characters, a CSV of spells or an exported campaign.",
        description =
                "Reads stat blocks and Hero Lab, PCGen and Foundry characters. The flags of add override the file. A caster who is already in the campaign is updated.",
        footer = {
            "manawell import mira.por --dry-run",
            "manawell import mira.pcg --int 20",
            "manawell import - --name \"Cave Wizard\"",
            "manawell import our-spells.csv"
        })
final class ImportVerb implements Verb {
    @Parameters(index = "0", paramLabel = "FILE", description = "The file, or - to paste or pipe it.")
    String file = "";

    @Option(names = "--dry-run", description = "Shows what the file holds, and saves nothing.")
    boolean dryRun;

    @Option(
            names = "--only",
            paramLabel = "NAME",
            description = "Takes only this character from the file. Repeat it for more.")
    List<String> only = List.of();

    @Option(names = "--name", paramLabel = "NAME", description = "Another name for the caster or campaign.")
    @Nullable
    String name;

    @Option(names = "--yes", description = "Saves without asking about what is unsure.")
    boolean yes;

    @Mixin
    SheetFlags sheet = new SheetFlags();

    @Override
    public int run(Session session) throws IOException {
        boolean streamed = isExportOnDisk(session);
        byte[] bytes = streamed ? new byte[0] : session.bytes(file, Limits.FILE_BYTES);
        Found found = streamed ? new Found.CampaignExport() : Reading.of(bytes);
        SheetChange given = sheet.change(session);
        if (found instanceof Found.Casters casters) {
            return casters(session, casters, given);
        }
        if (!given.equals(Import.AS_READ) || !only.isEmpty()) {
            throw new BadInput(file + " holds no characters, so the flags that describe one do not apply");
        }
        if (found instanceof Found.Spells spells) {
            return spells(session, spells.spells());
        }
        try (InputStream export =
                streamed ? Files.newInputStream(session.path(file)) : new ByteArrayInputStream(bytes)) {
            return campaign(session, export);
        }
    }

    /** A long campaign's export may outgrow the limit on other files, so it is never held whole. */
    private boolean isExportOnDisk(Session session) throws IOException {
        if (file.equals("-") || !Files.isRegularFile(session.path(file))) {
            return false;
        }
        try (InputStream in = Files.newInputStream(session.path(file))) {
            return Reading.beginsAnExport(in.readNBytes(1000));
        }
    }

    private int casters(Session session, Found.Casters found, SheetChange given) throws IOException {
        Table table = dryRun
                        && session.campaign() == null
                        && session.tables().list().stream().noneMatch(each -> each.current())
                ? null
                : session.table();
        Campaign campaign = table == null ? null : table.seenBy(Actor.GM);
        List<Import> imports = chosen(found.casters(), given).stream()
                .map(each -> new Import(campaign, each, name, given))
                .toList();
        ImportText text = new ImportText(imports, only.isEmpty() ? found.others() : List.of());
        if (dryRun || table == null) {
            return session.answer(Map.of("characters", text.json()), screen -> {
                text.show(screen);
                screen.line(Ink.DIM.on("Nothing was saved."));
            });
        }
        Request request;
        try {
            request = Request.of(Actor.GM, Import.command(table.seenBy(Actor.GM), sheet.rulesets(), imports));
        } catch (UnknownClass e) {
            throw new BadInput(e.getMessage() + ", with --like CLASS");
        }
        if (!session.json()) {
            text.show(session.screen());
            if (text.hasDoubts() && !agrees(session)) {
                session.screen()
                        .line(
                                "Nothing was saved. Correct it with the flags of add, such as --int 20 or --class wizard:9.");
                return REFUSED;
            }
        }
        return text.saved(session, table, table.run(request));
    }

    private List<ImportedCaster> chosen(List<ImportedCaster> casters, SheetChange given) {
        Map<String, ImportedCaster> byName = new LinkedHashMap<>();
        casters.forEach(each -> byName.put(each.name(), each));
        List<ImportedCaster> chosen = only.isEmpty()
                ? casters
                : only.stream()
                        .map(typed -> Typed.lookUp(byName, typed)
                                .orElseThrow(() -> Keywords.unknown("caster", typed, byName.keySet())))
                        .distinct()
                        .toList();
        if (chosen.size() > 1
                && (name != null
                        || !given.classes().isEmpty()
                        || !given.scores().isEmpty()
                        || !given.prestige().isEmpty())) {
            throw new BadInput("a name, class or score fits one caster, and the file has " + chosen.size()
                    + "; pick one with --only \"" + chosen.get(0).name() + "\"");
        }
        return chosen;
    }

    /** Only a person at a terminal is asked; a script goes on, and undo takes the import back. */
    private boolean agrees(Session session) throws IOException {
        if (yes || file.equals("-") || !session.shell().streams().terminal()) {
            return true;
        }
        session.screen().line(Ink.BOLD.on("Save as shown? [Y/n]"));
        session.screen().flush();
        String reply = new BufferedReader(
                        new InputStreamReader(session.shell().streams().in(), StandardCharsets.UTF_8))
                .readLine();
        return reply == null || List.of("", "y", "yes").contains(Keywords.fold(reply));
    }

    private int spells(Session session, List<Spell> spells) {
        if (dryRun) {
            return HomebrewVerbs.list(session, spells);
        }
        return session.play(Request.of(Actor.GM, new SetupCommand.DefineSpells(spells)));
    }

    private int campaign(Session session, InputStream export) {
        try (Tables scratch = Tables.scratch()) {
            Table table = (dryRun ? scratch : session.tables()).importCampaign(export, name);
            if (!dryRun) {
                session.shell().home().use(table);
            }
            List<String> casters = List.copyOf(table.seenBy(Actor.GM).casters().keySet());
            String who = casters.isEmpty() ? "no casters" : Words.list(casters);
            if (session.json() && !dryRun) {
                return session.show(table, table.status(Actor.GM));
            }
            return session.answer(
                    Map.of("campaign", table.name(), "names", casters),
                    screen -> screen.wrapped(
                            "",
                            "The campaign " + table.name() + ", with " + who
                                    + (dryRun ? ", can be imported. Nothing was saved." : ", is imported and open.")));
        }
    }
}
