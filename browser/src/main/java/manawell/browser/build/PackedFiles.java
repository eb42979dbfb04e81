package manawell.browser.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import manawell.util.Copy;

/** The text files that the compiled program reads, by their paths among the resources. */
final class PackedFiles {
    /** The terminal's files, and those that the page holds in another form. */
    private static final Pattern LEFT_OUT = Pattern.compile("cli/.*|.*\\.(class|css|js|svg)");

    private static final String SHARED_LICENCES = "app/src/main/resources/META-INF/manawell/licenses/";
    private static final String OWN_LICENCES = "browser/licenses/";

    private PackedFiles() {}

    /** Reads them from the modules that have been built. */
    static Map<String, String> all() throws IOException {
        Map<String, String> texts = new TreeMap<>();
        for (String module : ProjectFiles.MODULES) {
            String folder = module + "/target/classes/manawell";
            for (String file : Copy.except(ProjectFiles.in(folder), LEFT_OUT.asMatchPredicate())) {
                texts.put("manawell/" + file, Files.readString(Path.of(folder, file)));
            }
        }
        texts.put("manawell/browser/licences.txt", licences());
        return texts;
    }

    private static String licences() throws IOException {
        List<String> files = new ArrayList<>(List.of("LICENSE", "NOTICE.md", "OGL.txt", "THIRD-PARTY.md"));
        List.of("Apache-2.0.txt", "ICU.txt", "Indiana-Extreme-1.2.txt")
                .forEach(file -> files.add(SHARED_LICENCES + file));
        ProjectFiles.in(OWN_LICENCES).forEach(file -> files.add(OWN_LICENCES + file));
        StringBuilder all = new StringBuilder();
        for (String file : files) {
            all.append("======== %s\n\n%s\n\n".formatted(Path.of(file).getFileName(), Files.readString(Path.of(file))));
        }
        return all.toString();
    }
}
