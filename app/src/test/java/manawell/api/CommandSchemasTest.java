package manawell.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import manawell.command.CareCommand;
import manawell.command.RulesetSource;
import manawell.json.Commands;
import manawell.json.Shape;
import org.junit.jupiter.api.Test;

/** The OpenAPI file describes each command's record exactly. */
class CommandSchemasTest {
    private static final Map<Type, String> PLAIN = Map.of(
            String.class, "string",
            int.class, "integer",
            Integer.class, "integer",
            long.class, "integer",
            Long.class, "integer",
            Double.class, "number",
            boolean.class, "boolean",
            Boolean.class, "boolean");

    @Test
    void everyCommandIsListedWithItsKeys() {
        List<Object> references = new ArrayList<>();
        Commands.types().forEach((name, type) -> {
            // Its receipt comes from the log, so a client sends something else under this name.
            if (type != CareCommand.Refund.class) {
                references.add(schemaOf(type));
            }
        });
        assertThat(new ArrayList<Object>((List<?>) schema("Command").get("oneOf")))
                .containsExactlyInAnyOrderElementsOf(references);
    }

    @Test
    void soAreTheKeysForHowToRunOne() {
        assertThat(Contract.at("components", "schemas", "Request", "properties").keySet())
                .containsExactlyElementsOf(Shape.of(Requests.Manner.class).fields().stream()
                        .map(Shape.Field::name)
                        .toList());
    }

    private static Map<String, Object> schema(String name) {
        return Contract.at("components", "schemas", name);
    }

    /** What the file must say for a type. One that has a schema of its own is checked on the way. */
    private static Map<String, Object> schemaOf(Type type) {
        if (type instanceof ParameterizedType generic) {
            Type[] of = generic.getActualTypeArguments();
            if (generic.getRawType() != Map.class) {
                return Map.of("type", "array", "items", schemaOf(of[0]));
            }
            return of[0] == String.class
                    ? Map.of("type", "object", "additionalProperties", schemaOf(of[1]))
                    : Map.of(
                            "type",
                            "object",
                            "propertyNames",
                            schemaOf(of[0]),
                            "additionalProperties",
                            schemaOf(of[1]));
        }
        if (PLAIN.containsKey(type)) {
            return Map.of("type", PLAIN.get(type));
        }
        Class<?> named = (Class<?>) type;
        if (named.isEnum()) {
            assertThat(schema(named.getSimpleName())).containsEntry("enum", Commands.keywords(named));
        } else if (named.isRecord() && named != RulesetSource.class) {
            checkRecord(named);
        }
        return Map.of("$ref", "#/components/schemas/" + named.getSimpleName());
    }

    private static void checkRecord(Class<?> type) {
        Map<String, Object> properties = new LinkedHashMap<>();
        List<String> required = new ArrayList<>();
        Commands.types().forEach((name, command) -> {
            if (command == type) {
                properties.put("command", Map.of("const", name));
                required.add("command");
            }
        });
        for (Shape.Field field : Shape.of(type).fields()) {
            properties.put(field.name(), schemaOf(field.type()));
            if (field.isRequired()) {
                required.add(field.name());
            }
        }
        Map<String, Object> schema = schema(type.getSimpleName());
        assertThat(schema.get("properties")).as(type.getSimpleName()).isEqualTo(properties);
        assertThat(schema.getOrDefault("required", List.of()))
                .as(type.getSimpleName())
                .isEqualTo(required);
    }
}
