package manawell.browser.same;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Uploads the importers' sample files, and exports. {@code -Dmanawell.characters=FOLDER} adds that folder's files. */
class SameImportsTest {
    @RegisterExtension
    static final Editions EDITIONS = new Editions();

    static final Path SAMPLES = Path.of("../app/src/test/resources/manawell/importer");

    private static final Path EXPORT = Path.of("../app/src/test/resources/manawell/play/format-1.json");
    private static final String IMPORT = Editions.PAGES + "/import";
    private static final Pattern FIELD =
            Pattern.compile("<input[^>]* name=\"(\\d+\\.[^\"]*)\"[^>]* value=\"([^\"&]*)\"");
    private static final Pattern JSON_VALUE = Pattern.compile("(?<=\":)(?:-?\\d+|\"[^\"\\\\]*\"|true|false|\\[])");

    static List<Path> files() throws IOException {
        List<Path> all = new ArrayList<>(filesIn(SAMPLES));
        String further = System.getProperty("manawell.characters");
        if (further != null) {
            all.addAll(filesIn(Path.of(further)));
        }
        return all;
    }

    static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("files")
    void everyFileIsReadAndSavedAlike(Path file) throws IOException {
        EDITIONS.start("spell-points", file.toString().contains("35") ? "3.5" : "pf1");
        Reply read = EDITIONS.ask(Call.upload(IMPORT, Files.readAllBytes(file)));
        Call save = Call.form(IMPORT + "/save", "id", "{upload}");
        for (MatchResult field : FIELD.matcher(read.body()).results().toList()) {
            save = save.with(field.group(1), field.group(2));
        }
        // A card without its fields must be drawn with its complaint.
        EDITIONS.ask(Call.form(IMPORT + "/cards", "id", "{upload}"));
        Reply saved = EDITIONS.ask(save);
        EDITIONS.done(Call.get(Editions.API + "/export"));
        EDITIONS.done(Call.get(Editions.PAGES + "/spells.csv"));
        if (file.getParent().equals(SAMPLES) && !saved.body().contains("say which class it casts like")) {
            assertThat(saved.status()).as(saved.body()).isEqualTo(200);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"theurge.txt", "party.xml", "wizard.pcg", "pf1-actor.json", "spells.csv"})
    void everyEncodingIsReadAlike(String name) throws IOException {
        EDITIONS.start("spell-points", "pf1");
        String text = Files.readString(SAMPLES.resolve(name)).replace("\n", "\r\n");
        for (String charset : List.of("UTF-8", "UTF-16LE", "UTF-16BE")) {
            EDITIONS.done(Call.upload(IMPORT, ("\uFEFF" + text).getBytes(Charset.forName(charset))));
        }
        for (String charset : List.of("windows-1252", "UTF-16LE")) {
            EDITIONS.ask(Call.upload(IMPORT, text.getBytes(Charset.forName(charset))));
        }
        EDITIONS.done(Call.form(IMPORT, "text", text, "pasted", "true"));
        EDITIONS.ask(Call.form(IMPORT, "text", text.substring(0, text.length() / 2), "pasted", "true"));
    }

    @Test
    void aPortfolioIsReadAlikeWholeOrCutShort() throws IOException {
        EDITIONS.start("spell-points", "pf1");
        ByteArrayOutputStream portfolio = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(portfolio, StandardCharsets.ISO_8859_1)) {
            zip.putNextEntry(new ZipEntry("images/Zoë.png"));
            zip.write(new byte[100_000]);
            zip.putNextEntry(new ZipEntry("statblocks_xml/1_Zoë.xml"));
            zip.write(Files.readAllBytes(SAMPLES.resolve("party.xml")));
        }
        byte[] whole = portfolio.toByteArray();
        EDITIONS.done(Call.upload(IMPORT, whole));
        for (int length : new int[] {0, 40, 100, whole.length / 2}) {
            assertThat(EDITIONS.ask(Call.upload(IMPORT, Arrays.copyOf(whole, length)))
                            .status())
                    .isEqualTo(400);
        }
        byte[] damaged = whole.clone();
        damaged[whole.length / 2]++;
        EDITIONS.ask(Call.upload(IMPORT, damaged));
    }

    @Test
    void anExportIsImportedAlike() throws IOException {
        EDITIONS.done(Call.upload("/import", Files.readAllBytes(EXPORT)).with("name", EDITIONS.newName()));
        EDITIONS.lookAround();
    }

    @Test
    void aDamagedExportGetsTheSameComplaintAndStoresNothing() throws IOException {
        String export = Files.readString(EXPORT);
        List<MatchResult> values = JSON_VALUE.matcher(export).results().toList();
        List<String> wrong =
                List.of("null", "0", "-1", "\"x\"", "[]", "{}", "[null]", "1.5", "2147483647", "1e400", "}");
        Random random = new Random(1);
        int refused = 0;
        for (int i = 0; i < 2 * wrong.size(); i++) {
            MatchResult value = values.get(random.nextInt(values.size()));
            String damaged =
                    export.substring(0, value.start()) + wrong.get(i % wrong.size()) + export.substring(value.end());
            String name = EDITIONS.newName();
            if (EDITIONS.ask(Call.post("/api/import?name=" + name.replace(' ', '+'), damaged))
                            .status()
                    == 400) {
                refused++;
                assertThat(EDITIONS.ask(Call.post("/api/delete", "{\"name\":\"" + name + "\"}"))
                                .status())
                        .isEqualTo(400);
            }
        }
        assertThat(refused).isGreaterThan(wrong.size());
        EDITIONS.ask(Call.post("/api/import", export.substring(0, export.length() / 2)));
    }
}
