package manawell.report;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.util.Map;

/** A comparison as one HTML file, which needs no server, script or network. */
public final class HtmlReport {
    private HtmlReport() {}

    public static String of(ComparisonReport report) {
        StringOutput output = new StringOutput();
        TemplateEngine.createPrecompiled(ContentType.Html)
                .render("report/file.jte", Map.<String, Object>of("report", report), output);
        return output.toString().strip() + "\n";
    }
}
