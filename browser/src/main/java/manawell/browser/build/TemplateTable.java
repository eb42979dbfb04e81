package manawell.browser.build;

import gg.jte.html.HtmlInterceptor;
import gg.jte.html.HtmlTemplateOutput;
import gg.jte.runtime.ClassInfo;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import manawell.browser.standin.CompiledTemplates;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.emit.ProgramEmitter;

/** Writes {@link CompiledTemplates#render}, which calls each template outright, so that the compiler finds them all. */
public final class TemplateTable implements ClassHolderTransformer {
    /** The pages of links, with their QR codes, are a server's alone, and the document is the build's own. */
    private static final Pattern LEFT_OUT = Pattern.compile("share/.*|browser/document.jte");

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (!type.getName().equals(CompiledTemplates.class.getName())) {
            return;
        }
        MethodHolder method = type.getMethod(
                new MethodDescriptor("render", String.class, HtmlTemplateOutput.class, Map.class, boolean.class));
        method.getModifiers().remove(ElementModifier.NATIVE);
        ProgramEmitter code = ProgramEmitter.create(method, context.getHierarchy());
        MethodDescriptor renderMap = new MethodDescriptor(
                "renderMap", HtmlTemplateOutput.class, HtmlInterceptor.class, Map.class, void.class);
        for (String template : templates()) {
            String compiled = new ClassInfo(template, "gg.jte.generated.precompiled").fullName;
            code.when(code.constant(template)
                            .invokeVirtual("equals", boolean.class, code.var(1, Object.class))
                            .isTrue())
                    .thenDo(() -> {
                        code.invoke(
                                new MethodReference(compiled, renderMap),
                                code.var(2, HtmlTemplateOutput.class),
                                code.constantNull(HtmlInterceptor.class),
                                code.var(3, Map.class));
                        code.constant(1).returnValue();
                    });
        }
        code.constant(0).returnValue();
    }

    private static List<String> templates() {
        return ProjectFiles.in("app/src/main/jte").stream()
                .filter(name -> !LEFT_OUT.matcher(name).matches())
                .toList();
    }
}
