package manawell.browser.build;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import manawell.util.Copy;

/** The licences and notices that the page must carry: Manawell's, its data's, and those of the libraries compiled into it. */
final class LicenceTexts {
    private static final String APPS = "app/src/main/resources/META-INF/manawell/licenses/";
    private static final List<String> FILES = List.of(
            "LICENSE",
            "NOTICE.md",
            "OGL.txt",
            "THIRD-PARTY.md",
            APPS + "Apache-2.0.txt",
            APPS + "ICU.txt",
            APPS + "Indiana-Extreme-1.2.txt",
            "browser/licenses/JZlib.txt",
            "browser/licenses/ThreeTen.txt");

    /** The libraries that bring notices of their own, and those of their files that are no copy of one above. */
    private static final Pattern JARS =
            Pattern.compile("(commons-(text|lang3)|jackson-(core|dataformat-csv)|plexus-xml)-.*");

    private static final Pattern NOTICES =
            Pattern.compile("META-INF/(NOTICE|FastDoubleParser).*|licenses/(javolution|thoughtworks).*");

    private LicenceTexts() {}

    static String all() throws IOException {
        StringBuilder all = new StringBuilder();
        for (String file : FILES) {
            all.append(headed(Path.of(file).getFileName().toString(), Files.readAllBytes(Path.of(file))));
        }
        for (File jar : Copy.except(
                ProjectFiles.classPath(), each -> !JARS.matcher(each.getName()).matches())) {
            try (ZipFile zip = new ZipFile(jar)) {
                for (ZipEntry entry : zip.stream()
                        .filter(each -> NOTICES.matcher(each.getName()).matches())
                        .toList()) {
                    all.append(headed(
                            jar.getName() + ": " + entry.getName(),
                            zip.getInputStream(entry).readAllBytes()));
                }
            }
        }
        return all.toString();
    }

    private static String headed(String name, byte[] text) {
        return "======== %s\n\n%s\n\n".formatted(name, new String(text, StandardCharsets.UTF_8));
    }
}
