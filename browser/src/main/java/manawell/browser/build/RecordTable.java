package manawell.browser.build;

import java.lang.invoke.MethodType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import manawell.browser.standin.CompiledRecords;
import manawell.campaign.CommandTypes;
import manawell.util.ZeroIfAbsent;
import org.jspecify.annotations.Nullable;
import org.teavm.model.AccessLevel;
import org.teavm.model.ClassHierarchy;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.emit.ChooseEmitter;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;

/** Writes the methods of {@link CompiledRecords}, from what the JVM says of each record. */
public final class RecordTable implements ClassHolderTransformer {
    /** The packages whose records are never JSON here: a server's, the terminal's, and the lab's, which only pages show. */
    private static final Pattern LEFT_OUT = Pattern.compile(
            "(cli|server|local|store/(sqlite|disk)|web/(access|share|site|home|lab|system)|lab|report|ruleset/(formula|reference|yaml)|importer/\\w+)/.*|web/WebApp.*");

    private final Map<String, Class<?>> records = new TreeMap<>();

    public RecordTable() throws ClassNotFoundException {
        for (String module : ProjectFiles.MODULES) {
            for (String file : ProjectFiles.in(module + "/target/classes/manawell")) {
                if (file.endsWith(".class") && !LEFT_OUT.matcher(file).matches()) {
                    Class<?> type = Class.forName(
                            "manawell." + file.replace(".class", "").replace('/', '.'),
                            false,
                            getClass().getClassLoader());
                    if (type.isRecord()) {
                        records.put(type.getName(), type);
                    }
                }
            }
        }
    }

    @Override
    public void transformClass(ClassHolder compiled, ClassHolderTransformerContext context) {
        ClassHierarchy hierarchy = context.getHierarchy();
        Class<?> record = records.get(compiled.getName());
        if (record != null) {
            compiled.getInterfaces().add(CompiledRecords.HasComponents.class.getName());
            MethodHolder method = new MethodHolder(new MethodDescriptor("componentAt", int.class, Object.class));
            method.setLevel(AccessLevel.PUBLIC);
            compiled.addMethod(method);
            ProgramEmitter code = ProgramEmitter.create(method, hierarchy);
            byPlace(code, code.var(1, int.class), record, component -> code.var(0, record)
                    .getField(component.getName(), component.getType())
                    .cast(Object.class));
        } else if (compiled.getName().equals(CompiledRecords.class.getName())) {
            for (MethodHolder method : compiled.getMethods()) {
                if (method.getModifiers().remove(ElementModifier.NATIVE)) {
                    write(method.getName(), ProgramEmitter.create(method, hierarchy));
                }
            }
        }
    }

    private void write(String method, ProgramEmitter code) {
        switch (method) {
            case "components" ->
                byClass(code, records.values(), record -> code.constant(components(record))
                        .returnValue());
            case "typeAt" ->
                byClass(
                        code,
                        records.values(),
                        record -> byPlace(
                                code,
                                code.var(2, int.class),
                                record,
                                component -> type(code, component.getGenericType())));
            case "make" ->
                byClass(code, records.values(), record -> construct(code, record)
                        .returnValue());
            default -> writePermitted(code);
        }
    }

    /** Writes a branch for each class that the first parameter may be. For any other, the method returns null. */
    private static void byClass(ProgramEmitter code, Collection<Class<?>> types, Consumer<Class<?>> branch) {
        for (Class<?> type : types) {
            code.when(code.var(1, Class.class).isSame(code.constant(type))).thenDo(() -> branch.accept(type));
        }
        code.constantNull(Object.class).returnValue();
    }

    /** Writes a branch that returns a value for each of a record's components. */
    private static void byPlace(
            ProgramEmitter code, ValueEmitter place, Class<?> record, Function<RecordComponent, ValueEmitter> value) {
        RecordComponent[] components = record.getRecordComponents();
        ChooseEmitter choice = code.choice(place);
        IntStream.range(0, components.length)
                .forEach(i -> choice.option(i, () -> value.apply(components[i]).returnValue()));
        choice.otherwise(() -> {});
        code.constantNull(Object.class).returnValue();
    }

    private static String components(Class<?> record) {
        return Stream.of(record.getRecordComponents())
                .map(each -> each.getName()
                        + (each.getAnnotatedType().isAnnotationPresent(Nullable.class)
                                ? "?"
                                : each.isAnnotationPresent(ZeroIfAbsent.class) ? "!" : ""))
                .collect(Collectors.joining(" "));
    }

    /** A wildcard or a type variable counts as {@code Object}; no record that is read from JSON has one. */
    private static ValueEmitter type(ProgramEmitter code, Type type) {
        if (type instanceof ParameterizedType generic) {
            Type[] of = generic.getActualTypeArguments();
            return code.construct(
                            CompiledRecords.Generic.class,
                            type(code, generic.getRawType()),
                            type(code, of[0]),
                            of.length > 1 ? type(code, of[1]) : code.constantNull(Type.class))
                    .cast(Type.class);
        }
        return code.var(
                code.constant(type instanceof Class<?> plain ? plain : Object.class)
                        .getVariable(),
                Type.class);
    }

    private static ValueEmitter construct(ProgramEmitter code, Class<?> record) {
        RecordComponent[] components = record.getRecordComponents();
        return code.construct(
                record,
                IntStream.range(0, components.length)
                        .mapToObj(i -> unboxed(code.var(2, Object[].class).getElement(i), components[i].getType()))
                        .toArray(ValueEmitter[]::new));
    }

    private static ValueEmitter unboxed(ValueEmitter value, Class<?> type) {
        return type.isPrimitive()
                ? value.cast(MethodType.methodType(type).wrap().returnType()).invokeVirtual(type + "Value", type)
                : value.cast(type);
    }

    private static void writePermitted(ProgramEmitter code) {
        List<Class<?>> families = CommandTypes.all().stream()
                .flatMap(command -> Stream.of(command.getInterfaces()))
                .filter(Class::isSealed)
                .distinct()
                .toList();
        byClass(code, families, family -> {
            Class<?>[] permitted = family.getPermittedSubclasses();
            ValueEmitter array = code.constructArray(Class.class, permitted.length);
            IntStream.range(0, permitted.length).forEach(i -> array.setElement(i, code.constant(permitted[i])));
            array.returnValue();
        });
    }
}
