package manawell.browser.build;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The project's files. The build runs in the project's folder. */
final class ProjectFiles {
    /** The modules that the page is compiled from, besides this one. */
    static final List<String> MODULES = List.of("rules", "lab", "app");

    private ProjectFiles() {}

    /** The paths of all files below a folder, from that folder on and with slashes, sorted. */
    static List<String> in(String folder) {
        Path top = Path.of(folder);
        try (Stream<Path> all = Files.walk(top)) {
            return all.filter(Files::isRegularFile)
                    .map(file -> top.relativize(file).toString().replace('\\', '/'))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The jars and folders of all that is compiled. */
    static List<File> classPath() {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(File::new)
                .toList();
    }
}
