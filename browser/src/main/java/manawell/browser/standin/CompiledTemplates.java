package manawell.browser.standin;

import gg.jte.html.HtmlTemplateOutput;
import java.util.Map;

/** The templates by name. */
public final class CompiledTemplates {
    private CompiledTemplates() {}

    /** Renders a template, or returns false if there is none of that name. The build writes this method's body. */
    public static native boolean render(String template, HtmlTemplateOutput output, Map<String, Object> parameters);
}
