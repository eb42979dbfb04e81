package manawell.browser.build;

import java.io.InputStream;
import java.lang.reflect.Method;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipInputStream;
import manawell.browser.standin.BrowserMethods;
import manawell.browser.standin.CompiledRecords;
import manawell.browser.standin.FasterMethods;
import manawell.browser.standin.Formats;
import manawell.browser.standin.MissingMethods;
import manawell.browser.standin.NumberMethods;
import manawell.browser.standin.SmallerMethods;
import manawell.browser.standin.StandsInFor;
import manawell.browser.standin.TextMethods;
import manawell.browser.standin.UnusedMethods;
import manawell.browser.standin.java.lang.invoke.TVarHandle;
import org.teavm.extension.spi.substitution.SimpleSubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;
import org.teavm.model.AccessLevel;
import org.teavm.model.ClassHierarchy;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;

/** Has the compiler use the classes and methods of {@code manawell.browser.standin} in place of the real ones. */
public final class StandIns extends SimpleSubstitutionPolicy implements ClassHolderTransformer {
    /** The stand-in methods, by the name of the class that each belongs in. */
    private final Map<String, List<Method>> methods = Stream.of(
                    MissingMethods.class,
                    SmallerMethods.class,
                    FasterMethods.class,
                    UnusedMethods.class,
                    TextMethods.class,
                    NumberMethods.class,
                    Formats.class,
                    BrowserMethods.class,
                    CompiledRecords.class,
                    TVarHandle.class)
            .flatMap(holder -> Stream.of(holder.getDeclaredMethods()))
            .filter(method -> method.isAnnotationPresent(StandsInFor.class))
            .collect(Collectors.groupingBy(
                    method -> method.getAnnotation(StandsInFor.class).value().getName()));

    @Override
    public void contribute(SubstitutionSink sink) {
        sink.selectClasses(inPackage("java", true).or(inPackage("gg.jte")).or(inPackage("manawell.json")))
                .packagePrefix(StandsInFor.class.getPackageName() + ".")
                .simpleNamePrefix("T");
    }

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        methods.getOrDefault(type.getName(), List.of()).forEach(standIn -> put(standIn, type, context.getHierarchy()));
        JvmArithmetic.applyTo(type);
        if (type.getName().equals(ZipInputStream.class.getName())) {
            addZipConstructor(type, context.getHierarchy());
        }
    }

    /** Gives a class a method that passes its arguments to the stand-in, in place of any that it has. */
    private static void put(Method standIn, ClassHolder type, ClassHierarchy hierarchy) {
        StandsInFor real = standIn.getAnnotation(StandsInFor.class);
        boolean isStatic = real.isStatic();
        ValueType[] signature = Stream.concat(
                        Stream.of(standIn.getParameterTypes()), Stream.of(standIn.getReturnType()))
                .map(each -> ValueType.parse(compiledName(each.descriptorString())))
                .toArray(ValueType[]::new);
        MethodHolder method = new MethodHolder(
                real.name().isEmpty() ? standIn.getName() : real.name(),
                Arrays.copyOfRange(signature, isStatic ? 0 : 1, signature.length));
        Optional.ofNullable(type.getMethod(method.getDescriptor())).ifPresent(type::removeMethod);
        method.setLevel(AccessLevel.PUBLIC);
        if (isStatic) {
            method.getModifiers().add(ElementModifier.STATIC);
        }
        type.addMethod(method);
        ProgramEmitter code = ProgramEmitter.create(method, hierarchy);
        // Variable 0 is the object, and the parameters follow it.
        ValueEmitter[] arguments = IntStream.range(0, signature.length - 1)
                .mapToObj(i -> code.var(isStatic ? i + 1 : i, signature[i]))
                .toArray(ValueEmitter[]::new);
        ValueEmitter result = code.invoke(
                new MethodReference(compiledName(standIn.getDeclaringClass().getName()), standIn.getName(), signature),
                arguments);
        if (standIn.getReturnType() == void.class) {
            code.exit();
        } else {
            result.returnValue();
        }
    }

    /** A class's name or descriptor as the compiler has it, which for a stand-in is the real class's. */
    private static String compiledName(String name) {
        return name.replaceFirst(StandsInFor.class.getPackageName() + ".(java.*[./])T", "$1");
    }

    /** TeaVM reads the names in a zip file one way only, so this constructor passes over the charset. */
    private static void addZipConstructor(ClassHolder type, ClassHierarchy hierarchy) {
        MethodHolder constructor =
                new MethodHolder(new MethodDescriptor("<init>", InputStream.class, Charset.class, void.class));
        constructor.setLevel(AccessLevel.PUBLIC);
        type.addMethod(constructor);
        ProgramEmitter code = ProgramEmitter.create(constructor, hierarchy);
        code.var(0, ZipInputStream.class).invokeSpecial(ZipInputStream.class, "<init>", code.var(1, InputStream.class));
        code.exit();
    }
}
