package manawell.browser.standin.manawell.json;

import java.lang.annotation.Annotation;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import manawell.browser.standin.CompiledRecords;
import manawell.util.Copy;
import org.jspecify.annotations.Nullable;

/** Reads and makes records without reflection, whose tables would be a sixth of the page. */
final class TRecordAccess {
    private final Class<?> record;
    private final List<String> components;
    private final List<String> names;
    private final List<Type> types;

    TRecordAccess(Class<?> record) {
        this.record = record;
        components = Copy.except(
                List.of(Objects.requireNonNull(CompiledRecords.components(record), record::getName)
                        .split(" ", -1)),
                String::isEmpty);
        names = components.stream()
                .map(each -> each.replace("?", "").replace("!", ""))
                .toList();
        types = IntStream.range(0, size())
                .mapToObj(place -> CompiledRecords.typeAt(record, place))
                .toList();
    }

    int size() {
        return names.size();
    }

    String name(int place) {
        return names.get(place);
    }

    Class<?> rawType(int place) {
        Type type = type(place);
        return (Class<?>) (type instanceof ParameterizedType generic ? generic.getRawType() : type);
    }

    Type type(int place) {
        return types.get(place);
    }

    boolean isNullable(int place) {
        return components.get(place).endsWith("?");
    }

    boolean isZeroIfAbsent(int place) {
        return components.get(place).endsWith("!");
    }

    @SuppressWarnings("DoNotCallSuggester")
    <A extends Annotation> @Nullable A annotation(int place, Class<A> type) {
        throw new UnsupportedOperationException(
                "only a player's permissions need annotations, and here there is only the GM");
    }

    @Nullable
    Object get(Object instance, int place) {
        return ((CompiledRecords.HasComponents) instance).componentAt(place);
    }

    Object make(@Nullable Object[] values) {
        return CompiledRecords.make(record, values);
    }
}
