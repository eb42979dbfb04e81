package manawell.report.chart;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The pages' own style sheets, for files that must look the same with no server behind them. */
public final class Styles {
    private Styles() {}

    /** All that a report needs. */
    public static String forReport() {
        return Stream.of("theme", "layout", "controls", "plot", "findings")
                .map(Styles::sheet)
                .collect(Collectors.joining());
    }

    /** The theme's colours, which are its first rule, and the look of a chart. */
    static String forChart() {
        String theme = sheet("theme");
        return theme.substring(theme.indexOf(":root"), theme.indexOf('}') + 1) + sheet("plot");
    }

    private static String sheet(String name) {
        try (InputStream in = Styles.class.getResourceAsStream("/manawell/web/assets/css/" + name + ".css")) {
            return new String(Objects.requireNonNull(in, name).readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
