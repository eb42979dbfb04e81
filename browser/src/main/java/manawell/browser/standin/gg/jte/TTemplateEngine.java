package manawell.browser.standin.gg.jte;

import gg.jte.ContentType;
import gg.jte.TemplateOutput;
import gg.jte.html.OwaspHtmlTemplateOutput;
import java.util.Map;
import manawell.browser.standin.CompiledTemplates;

/** Renders the templates that the build has compiled, without the class loaders of jte's own engine. */
public final class TTemplateEngine {
    private TTemplateEngine() {}

    public static TTemplateEngine createPrecompiled(ContentType html) {
        return new TTemplateEngine();
    }

    public void render(String template, Map<String, Object> parameters, TemplateOutput output) {
        if (!CompiledTemplates.render(template, new OwaspHtmlTemplateOutput(output), parameters)) {
            throw new IllegalArgumentException("the browser edition has no template " + template);
        }
    }
}
