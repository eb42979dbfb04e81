package manawell.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The benchmarks, which {@code ./bench} runs from the repository's root. */
public final class Bench {
    private static final List<BenchSection> SECTIONS = sections();

    private Bench() {}

    private static List<BenchSection> sections() {
        List<BenchSection> sections = new ArrayList<>();
        sections.add(new StartBench());
        for (FeatureBench.Way way : FeatureBench.Way.values()) {
            sections.add(new FeatureBench(way));
        }
        sections.add(new KitBench());
        sections.add(new LiveBench());
        sections.add(new LabBench());
        sections.add(new HardQuestionsBench());
        sections.add(new PageBench());
        return sections;
    }

    public static void main(String[] arguments) throws Exception {
        List<String> names = SECTIONS.stream().map(BenchSection::name).toList();
        List<String> wanted = arguments.length == 0 ? names : List.of(arguments);
        if (!names.containsAll(wanted)) {
            System.out.println("The sections are: " + String.join(" ", names));
            System.exit(wanted.equals(List.of("list")) ? 0 : 2);
        }
        Report report = new Report(System.out);
        report.text(String.format(
                "Measured on %d cores (%s), %s, Java %s.",
                Runtime.getRuntime().availableProcessors(),
                processor(),
                System.getProperty("os.name"),
                System.getProperty("java.version")));
        for (String name : wanted) {
            long start = System.nanoTime();
            SECTIONS.get(names.indexOf(name)).run(report);
            report.flush();
            System.err.printf("(%s took %d s)%n", name, (System.nanoTime() - start) / 1_000_000_000);
        }
        System.exit(0);
    }

    private static String processor() throws IOException {
        Path info = Path.of("/proc/cpuinfo");
        return (Files.exists(info) ? Files.readAllLines(info) : List.<String>of())
                .stream()
                        .filter(line -> line.startsWith("model name"))
                        .map(line -> line.substring(line.indexOf(':') + 1).strip())
                        .findFirst()
                        .orElse(System.getProperty("os.arch"));
    }
}
