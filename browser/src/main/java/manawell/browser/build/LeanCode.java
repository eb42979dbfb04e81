package manawell.browser.build;

import java.util.regex.Pattern;
import org.teavm.interop.Unmanaged;
import org.teavm.model.AnnotationHolder;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.instructions.CastInstruction;

/** Takes out what the compiled code has no need of, to keep the page small. */
public final class LeanCode implements ClassHolderTransformer {
    /** The packages that read an event's facts, whose types an imported file can get wrong. They must catch a failed cast. */
    private static final Pattern READS_FACTS =
            Pattern.compile("manawell\\.(json|store|event|text|play|view|campaign)\\..*");

    /** The lab and the pages catch no null pointer, so theirs need not become exceptions. */
    private static final Pattern UNCHECKED = Pattern.compile("(manawell\\.(lab|report|web)|gg\\.jte)\\..*");

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        boolean trusted = !READS_FACTS.matcher(type.getName()).matches();
        if (UNCHECKED.matcher(type.getName()).matches()) {
            type.getAnnotations().add(new AnnotationHolder(Unmanaged.class.getName()));
        }
        for (MethodHolder method : type.getMethods()) {
            // A worker has one thread.
            method.getModifiers().remove(ElementModifier.SYNCHRONIZED);
            if (trusted && method.hasProgram()) {
                method.getProgram().getBasicBlocks().forEach(block -> block.forEach(LeanCode::weaken));
            }
        }
    }

    /** Such a cast fails only by a fault of the program. That still ends the request, but with no exception to catch. */
    private static void weaken(Instruction instruction) {
        if (instruction instanceof CastInstruction cast) {
            cast.setWeak(true);
        }
    }
}
