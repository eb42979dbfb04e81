package manawell.browser.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.teavm.tooling.TeaVMToolException;

/** Writes the folder that is published: the pages, and the few files that let a hosted copy install and work offline. */
public final class SiteBuild {
    private static final Path SITE = Path.of("browser/target/site");
    private static final String FILES = "browser/src/main/site";

    private SiteBuild() {}

    /** Takes the targets to build, or none for all. */
    public static void main(String[] arguments) throws IOException, TeaVMToolException {
        Map<Target, String> pages = new EnumMap<>(Target.class);
        for (Target target : arguments.length == 0
                ? List.of(Target.values())
                : Stream.of(arguments).map(Target::valueOf).toList()) {
            pages.put(target, WholePage.of(target, target.compile()));
        }
        String build = HexFormat.of().formatHex(WholePage.sha256(String.join("", pages.values())), 0, 8);
        Files.createDirectories(SITE);
        for (String file : ProjectFiles.in(FILES)) {
            Files.write(SITE.resolve(file), Files.readAllBytes(Path.of(FILES, file)));
        }
        Files.writeString(
                SITE.resolve("offline.js"),
                Files.readString(SITE.resolve("offline.js")).replace("@build@", build));
        for (Map.Entry<Target, String> page : pages.entrySet()) {
            // The mark stands last, so a page that has it is whole.
            Files.writeString(
                    SITE.resolve(page.getKey().page),
                    page.getValue().replace("</body>", "<template data-build=\"" + build + "\"></template>\n</body>"));
        }
    }
}
