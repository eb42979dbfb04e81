package manawell.bench;

import java.io.IOException;
import java.nio.file.Path;

/** Runs whole processes, which must succeed. */
final class Processes {
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private Processes() {}

    static void manawell(Path home, String arguments) throws IOException, InterruptedException {
        ProcessBuilder process = new ProcessBuilder(("./manawell " + arguments).split(" "));
        process.environment().put("MANAWELL_HOME", home.toString());
        finish(process);
    }

    static void finish(ProcessBuilder process) throws IOException, InterruptedException {
        process.redirectOutput(ProcessBuilder.Redirect.DISCARD).redirectError(ProcessBuilder.Redirect.INHERIT);
        if (process.start().waitFor() != 0) {
            throw new AssertionError("this failed: " + process.command());
        }
    }
}
