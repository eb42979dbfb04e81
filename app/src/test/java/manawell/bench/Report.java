package manawell.bench;

import java.io.PrintStream;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;

/** Prints results as Markdown. */
final class Report {
    private final PrintStream out;
    private boolean inTable;

    Report(PrintStream out) {
        this.out = out;
    }

    Report heading(String title) {
        return text("### " + title);
    }

    Report text(String paragraph) {
        flush();
        out.println(paragraph + "\n");
        return this;
    }

    /** Begins a table, whose first column is a label and whose others are figures. */
    Report table(String... headers) {
        flush();
        inTable = true;
        row((Object[]) headers);
        out.println("| --- |" + " ---: |".repeat(headers.length - 1));
        return this;
    }

    Report row(Object... cells) {
        out.println(Arrays.stream(cells).map(String::valueOf).collect(Collectors.joining(" | ", "| ", " |")));
        return this;
    }

    /** Ends the table, if there is one. */
    void flush() {
        if (inTable) {
            out.println();
        }
        inTable = false;
    }

    static String millis(double millis) {
        if (millis >= 1000) {
            return String.format(Locale.ROOT, "%.1f s", millis / 1000);
        }
        return String.format(Locale.ROOT, millis >= 10 ? "%.0f ms" : millis >= 0.1 ? "%.2f ms" : "%.3f ms", millis);
    }

    static String ratio(double figure, double base) {
        return String.format(Locale.ROOT, figure / base >= 10 ? "%.1fx" : "%.2fx", figure / base);
    }
}
