package manawell.web.setup;

import io.javalin.http.UploadedFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import manawell.command.SetupCommand;
import manawell.command.SheetCommand;
import manawell.importer.FileText;
import manawell.importer.Found;
import manawell.importer.Import;
import manawell.importer.Reading;
import manawell.importer.sheet.ImportedCaster;
import manawell.importer.sheet.Limits;
import manawell.input.BadInput;
import manawell.table.Tables;
import manawell.web.form.CommandForm;
import manawell.web.play.Play;
import manawell.web.site.Fields;
import manawell.web.site.Html;
import manawell.web.site.Page;
import manawell.web.site.Site;
import manawell.web.site.Site.Who;
import manawell.web.site.Visit;

/** Takes a dropped file or pasted text, shows what it holds, and saves that with the user's corrections. */
public final class ImportPages {
    private static final String PATH = Site.CAMPAIGN + "/import";
    private static final int MOST_PENDING = 8;
    private static final int OPENING = 100;

    private final Tables tables;
    /** What has been read and awaits its corrections, oldest first. */
    private final Map<String, Found> pending = new LinkedHashMap<>();

    public ImportPages(Tables tables) {
        this.tables = tables;
    }

    public void mount(Site site) {
        site.get(Who.GM, PATH, visit -> visit.show(Page.of("Import", "", Html.of("bring/page"))));
        site.post(Who.GM, PATH, this::read);
        site.post(Who.GM, "/text", visit -> visit.http()
                .contentType("text/plain; charset=utf-8")
                .result(FileText.of(visit.http().bodyAsBytes())));
        site.post(Who.GM, PATH + "/save", this::save);
        site.post(
                Who.GM,
                "/import",
                visit -> importCampaign(
                        visit,
                        upload(visit)
                                .orElseThrow(() -> new BadInput("pick a file"))
                                .content()));
    }

    private static Optional<UploadedFile> upload(Visit visit) {
        return Optional.ofNullable(visit.http().uploadedFile("file"))
                .filter(file -> !file.filename().isEmpty());
    }

    private void read(Visit visit) {
        Optional<UploadedFile> file = upload(visit).filter(each -> !visit.form().has("pasted"));
        // An export is streamed, for that of a long campaign is larger than any other file may be.
        if (file.isPresent() && Reading.beginsAnExport(bytes(file.get(), OPENING))) {
            importCampaign(visit, file.get().content());
            return;
        }
        byte[] content = file.map(each -> bytes(each, Limits.FILE_BYTES + 1))
                .orElseGet(() -> visit.form().required("text").getBytes(StandardCharsets.UTF_8));
        Found found = Reading.of(content);
        if (found instanceof Found.Casters casters) {
            String only =
                    casters.casters().size() == 1 ? visit.form().find("for").orElse(null) : null;
            List<Import> imports = casters.casters().stream()
                    .map(each -> new Import(visit.campaign(), each, only, Import.AS_READ))
                    .toList();
            visit.here(Html.of("bring/casters")
                    .with("id", keep(found))
                    .with("imports", imports)
                    .with("others", casters.others()));
        } else if (found instanceof Found.Spells spells) {
            visit.here(Html.of("bring/spells").with("id", keep(found)).with("spells", spells.spells()));
        } else {
            importCampaign(visit, new ByteArrayInputStream(content));
        }
    }

    private static byte[] bytes(UploadedFile file, int most) {
        try (InputStream in = file.content()) {
            return in.readNBytes(most);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void importCampaign(Visit visit, InputStream export) {
        try (export) {
            visit.goTo("/c/"
                    + tables.importCampaign(export, visit.form().find("name").orElse(null))
                            .id());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private synchronized String keep(Found found) {
        if (pending.size() >= MOST_PENDING) {
            pending.remove(pending.keySet().iterator().next());
        }
        String id = UUID.randomUUID().toString();
        pending.put(id, found);
        return id;
    }

    private synchronized Found kept(String id) {
        return Optional.ofNullable(pending.get(id))
                .orElseThrow(() -> new BadInput("this import has lapsed; give the file again"));
    }

    private void save(Visit visit) {
        Fields form = visit.form();
        Found found = kept(form.required("id"));
        if (found instanceof Found.Spells spells) {
            Play.run(visit, new SetupCommand.DefineSpells(spells.spells()));
            visit.goTo(visit.url("/setup"));
            return;
        }
        List<ImportedCaster> casters = ((Found.Casters) found).casters();
        List<Import> imports = new ArrayList<>();
        for (int i = 0; i < casters.size(); i++) {
            Fields hers = form.under(i + ".");
            if (hers.has("take")) {
                SheetCommand.Add corrected = (SheetCommand.Add) CommandForm.read(hers.with("command", List.of("add")));
                imports.add(new Import(visit.campaign(), casters.get(i), corrected.caster(), corrected.sheet()));
            }
        }
        if (imports.isEmpty()) {
            throw new BadInput("tick at least one caster");
        }
        Play.run(visit, Import.command(visit.campaign(), List.of(), imports));
        visit.goTo(
                imports.size() == 1
                        ? visit.url("/caster", "name", imports.get(0).caster().name())
                        : visit.url(""));
    }
}
