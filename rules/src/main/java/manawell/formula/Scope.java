package manawell.formula;

import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ToIntFunction;

/** The variables and named values of one class of one caster. Safe to share between threads. */
public final class Scope {
    private final int[] variables;
    private final Map<String, Formula> values;
    private final Map<String, Fraction> worked = new ConcurrentHashMap<>();

    private Scope(int[] variables, Map<String, Formula> values) {
        this.variables = variables;
        this.values = values;
    }

    public static Scope of(ToIntFunction<Variable> variables, Map<String, Formula> values) {
        return new Scope(Arrays.stream(Variable.values()).mapToInt(variables).toArray(), values);
    }

    @SuppressWarnings("EnumOrdinal")
    public int get(Variable variable) {
        return variables[variable.ordinal()];
    }

    public Scope with(Variable changed, int value) {
        return of(variable -> variable == changed ? value : get(variable), values);
    }

    Fraction value(String name) {
        Fraction value = worked.get(name);
        if (value == null) {
            value = Objects.requireNonNull(values.get(name)).exactly(this);
            worked.put(name, value);
        }
        return value;
    }
}
