package manawell.json;

import java.lang.annotation.Annotation;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import manawell.state.MechanicState;
import org.jspecify.annotations.Nullable;

/** The fields of a record, which are the keys of its JSON. */
public final class RecordSchema {
    private static final ClassValue<RecordSchema> SCHEMAS = new ClassValue<>() {
        @Override
        protected RecordSchema computeValue(Class<?> type) {
            return new RecordSchema(type);
        }
    };

    private final List<Field> fields = new ArrayList<>();
    private final RecordAccess access;

    private RecordSchema(Class<?> type) {
        access = new RecordAccess(type);
        for (int place = 0; place < access.size(); place++) {
            fields.add(new Field(access, place));
        }
    }

    public static RecordSchema of(Class<?> record) {
        return SCHEMAS.get(record);
    }

    public List<Field> fields() {
        return Collections.unmodifiableList(fields);
    }

    Object make(@Nullable Object[] values) {
        return access.make(values);
    }

    /** One component of the record. */
    public static final class Field {
        private final RecordAccess access;
        private final int place;
        private volatile @Nullable Type type;
        private volatile @Nullable Boolean nullable;

        private Field(RecordAccess access, int place) {
            this.access = access;
            this.place = place;
        }

        public String name() {
            return access.name(place);
        }

        public Type type() {
            if (type == null) {
                type = access.type(place);
            }
            return type;
        }

        /** Whether a user must give the field. */
        public boolean isRequired() {
            Object blank = blank();
            return blank == null ? !isNullable() : blank instanceof Number && !access.isZeroIfAbsent(place);
        }

        boolean isNullable() {
            if (nullable == null) {
                nullable = access.isNullable(place);
            }
            return nullable;
        }

        /** The field's value when it is left out. */
        @Nullable
        Object blank() {
            Class<?> raw = access.rawType(place);
            if (raw == boolean.class) {
                return false;
            } else if (raw == int.class) {
                return 0;
            } else if (raw == Number.class) {
                return isNullable() ? null : (Object) 0;
            } else if (raw == long.class) {
                return 0L;
            } else if (raw == double.class) {
                return 0.0;
            } else if (raw == List.class) {
                return List.of();
            } else if (raw == Set.class) {
                return Set.of();
            }
            return raw == Map.class ? Map.of() : null;
        }

        /** Whether a value says more than leaving the field out would. */
        public boolean isGiven(@Nullable Object value) {
            return value != null && !Objects.equals(blank(), value);
        }

        public <A extends Annotation> @Nullable A annotation(Class<A> type) {
            return access.annotation(place, type);
        }

        /** Whether the field holds the mechanics' state, whose keys stand in JSON beside the record's own. */
        boolean isMechanicState() {
            return access.rawType(place) == MechanicState.class;
        }

        /** Whether the field is a record that cannot be null. A file older than the field lacks it. */
        boolean isRequiredRecord() {
            return access.rawType(place).isRecord() && !isNullable();
        }

        public @Nullable Object of(Object record) {
            return access.get(record, place);
        }
    }
}
