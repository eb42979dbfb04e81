package manawell.browser.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import manawell.util.Copy;

/** The text files that the compiled program reads, by their paths among the resources. */
final class PackedFiles {
    /** The terminal's files, and those that the page holds in another form. */
    private static final Pattern LEFT_OUT = Pattern.compile("cli/.*|.*\\.(class|css|js|svg)");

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
        texts.put("manawell/browser/licences.txt", LicenceTexts.all());
        return texts;
    }
}
