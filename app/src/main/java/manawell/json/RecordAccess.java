package manawell.json;

import java.lang.annotation.Annotation;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import manawell.util.BadInput;
import manawell.util.ZeroIfAbsent;
import org.jspecify.annotations.Nullable;

/** All that is asked of a record by reflection, with its components by their places. The browser edition has its own. */
final class RecordAccess {
    private final RecordComponent[] components;
    private final Constructor<?> constructor;

    RecordAccess(Class<?> type) {
        components = type.getRecordComponents();
        Class<?>[] types = new Class<?>[components.length];
        for (int i = 0; i < types.length; i++) {
            components[i].getAccessor().setAccessible(true);
            types[i] = components[i].getType();
        }
        try {
            constructor = type.getDeclaredConstructor(types);
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException(e);
        }
        constructor.setAccessible(true);
    }

    int size() {
        return components.length;
    }

    String name(int place) {
        return components[place].getName();
    }

    Class<?> rawType(int place) {
        return components[place].getType();
    }

    Type type(int place) {
        return components[place].getGenericType();
    }

    boolean isNullable(int place) {
        return components[place].getAnnotatedType().isAnnotationPresent(Nullable.class);
    }

    boolean isZeroIfAbsent(int place) {
        return components[place].isAnnotationPresent(ZeroIfAbsent.class);
    }

    <A extends Annotation> @Nullable A annotation(int place, Class<A> type) {
        return components[place].getAnnotation(type);
    }

    @Nullable
    Object get(Object record, int place) {
        try {
            return components[place].getAccessor().invoke(record);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    Object make(@Nullable Object[] values) {
        try {
            return constructor.newInstance(values);
        } catch (InvocationTargetException e) {
            throw e.getCause() instanceof BadInput bad ? bad : new IllegalStateException(e);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
