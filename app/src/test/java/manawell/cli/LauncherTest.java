package manawell.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The launcher script in a small checkout, where Maven copies the one source to the jar and Java prints that jar. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
    @TempDir
    Path folder;

    private Path root;
    private int edits;

    @BeforeEach
    void checkOut() throws IOException {
        root = folder.resolve("a checkout");
        script("a checkout/manawell", Files.readString(Path.of("../manawell")));
        script("a checkout/packaging/run.sh", Files.readString(Path.of("../packaging/run.sh")));
        script("jdk/bin/javac", "#!/bin/sh\necho javac 17.0.1\n");
        script(
                "jdk/bin/java",
                """
                #!/bin/sh
                for arg; do case $arg in *.jar) jar=$arg ;; esac; done
                [ "$arg" = serve ] && echo up && read -r _
                echo "$(cat "$jar") $LC_ALL $*"
                """);
        script(
                "jdk/bin/mvn",
                """
                #!/bin/sh
                echo built >>../builds
                grep broken app/src/main/source && echo '[ERROR] no such method' && exit 1
                mkdir -p app/target && cp app/src/main/source app/target/manawell.jar
                """);
        Files.createSymbolicLink(folder.resolve("link"), Path.of("a checkout/manawell"));
        edit("first");
    }

    private void script(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        Files.setPosixFilePermissions(Files.writeString(file, text), PosixFilePermissions.fromString("rwx------"));
    }

    private void edit(String source) throws IOException {
        script("a checkout/app/src/main/source", source);
        Path current = root.resolve(".builds/current");
        if (Files.exists(current)) {
            Files.setLastModifiedTime(current, FileTime.from(Instant.now().minusSeconds(60L + edits++)));
        }
    }

    private Process start(String... args) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(
                Stream.concat(Stream.of(folder.resolve("link").toString()), Stream.of(args))
                        .toList());
        builder.environment().put("JAVA_HOME", folder.resolve("jdk").toString());
        builder.environment().put("PATH", folder.resolve("jdk/bin") + ":" + System.getenv("PATH"));
        builder.environment().put("LC_ALL", "C");
        return builder.redirectErrorStream(true).start();
    }

    private static String output(Process process) throws IOException {
        process.getOutputStream().close();
        return new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }

    private long builds() throws IOException {
        return Files.readAllLines(folder.resolve("builds")).size();
    }

    @Test
    void itBuildsOnlyWhenASourceHasChanged() throws IOException {
        assertThat(output(start("cast", "Old Tom")))
                .startsWith("first C.UTF-8 ")
                .contains("TieredStopAtLevel")
                .endsWith("cast Old Tom\n");
        edit("first");
        assertThat(output(start("--json", "--lan"))).startsWith("first").doesNotContain("TieredStopAtLevel");
        assertThat(builds()).isEqualTo(1);
        edit("second");
        assertThat(output(start("status"))).startsWith("second");
    }

    @Test
    void twoAtOnceShareOneBuild() throws IOException {
        for (Process each : List.of(start("status"), start("status"), start("status"))) {
            assertThat(output(each)).startsWith("first");
        }
        assertThat(builds()).isEqualTo(1);
    }

    @Test
    void aRunningServerKeepsItsJar() throws IOException {
        Process server = start("serve");
        assertThat(server.getInputStream().readNBytes(3)).asString().isEqualTo("up\n");
        for (String source : List.of("second", "third", "fourth")) {
            edit(source);
            assertThat(output(start("status"))).startsWith(source);
        }
        assertThat(output(server)).startsWith("first");
        try (Stream<Path> kept = Files.list(root.resolve(".builds"))) {
            assertThat(kept.filter(Files::isDirectory)).hasSize(3);
        }
    }

    @Test
    void aFailedBuildSaysSoAndIsTriedAgain() throws IOException, InterruptedException {
        edit("broken");
        Process failed = start("status");
        assertThat(output(failed)).contains("no such method", "the build failed");
        assertThat(failed.waitFor()).isEqualTo(2);
        edit("mended");
        assertThat(output(start("status"))).startsWith("mended");
    }

    @Test
    void anOldJdkIsNamed() throws IOException {
        script("jdk/bin/javac", "#!/bin/sh\necho javac 11.0.2\n");
        assertThat(output(start("status")))
                .contains("JDK 17 or newer (javac: 11)")
                .hasLineCount(1);
    }
}
