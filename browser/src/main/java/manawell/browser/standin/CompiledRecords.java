package manawell.browser.standin;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import org.jspecify.annotations.Nullable;

/** What the build has compiled in about records and sealed types, of which TeaVM knows nothing. */
public final class CompiledRecords {
    private CompiledRecords() {}

    /** The build has every record implement this. */
    public interface HasComponents {
        @Nullable
        Object componentAt(int place);
    }

    /** A type such as {@code List<String>}. */
    public static final class Generic implements ParameterizedType {
        private final Type raw;
        private final Type[] arguments;

        public Generic(Type raw, Type first, @Nullable Type second) {
            this.raw = raw;
            arguments = second == null ? new Type[] {first} : new Type[] {first, second};
        }

        @Override
        public Type[] getActualTypeArguments() {
            return arguments;
        }

        @Override
        public Type getRawType() {
            return raw;
        }

        @Override
        public @Nullable Type getOwnerType() {
            return null;
        }
    }

    /**
     * A record's components with spaces between them. Each is its name, then "?" if it may be null, or "!" if it is zero when
     * absent. The build writes the bodies of these methods.
     */
    public static native @Nullable String components(Class<?> record);

    public static native Type typeAt(Class<?> record, int place);

    public static native Object make(Class<?> record, @Nullable Object[] values);

    /** Known only for the families of commands. */
    @StandsInFor(Class.class)
    public static native Class<?> @Nullable [] getPermittedSubclasses(Class<?> type);

    @StandsInFor(Class.class)
    public static boolean isSealed(Class<?> type) {
        return getPermittedSubclasses(type) != null;
    }

    @StandsInFor(Class.class)
    public static boolean isRecord(Class<?> type) {
        return components(type) != null;
    }
}
