package manawell.formula;

import java.util.Set;
import manawell.input.BadInput;
import manawell.input.Typed;
import manawell.yaml.Node;

/** Arithmetic from a ruleset file. It is exact, and rounds down once, at the end. One that fails is an error, never 0. */
public final class Formula {
    /** A compiled piece of a formula. */
    @FunctionalInterface
    interface Part {
        Fraction at(Scope scope, int[] locals);
    }

    private final Node source;
    private final Part root;
    private final Set<String> names;

    Formula(Node source, Part root, Set<String> names) {
        this.source = source;
        this.root = root;
        this.names = names;
    }

    /** Its value, rounded down. {@code locals} come in the order in which its mechanic named them. */
    public int at(Scope scope, int... locals) {
        long value = exactly(scope, locals).floor();
        if (Math.abs(value) > Typed.POINT_LIMIT) {
            throw failure(scope, "it gives " + value + ", and the limit is " + Typed.POINT_LIMIT);
        }
        return (int) value;
    }

    /** Its value, for a figure that cannot be negative. */
    public int countAt(Scope scope, int... locals) {
        int value = at(scope, locals);
        if (value < 0) {
            throw failure(scope, "it gives " + value + ", expected 0 or more");
        }
        return value;
    }

    public boolean holds(Scope scope, int... locals) {
        return exactly(scope, locals).isTrue();
    }

    Fraction exactly(Scope scope, int... locals) {
        try {
            return root.at(scope, locals);
        } catch (ArithmeticException e) {
            throw failure(scope, String.valueOf(e.getMessage()).replaceAll("^(long|integer) overflow", "it overflows"));
        }
    }

    private BadInput failure(Scope scope, String why) {
        return source.fault("\"" + text() + "\" fails at level " + scope.get(Variable.LEVEL) + ": " + why);
    }

    /** Whether it names this variable, value or table itself. */
    public boolean reads(String name) {
        return names.contains(name);
    }

    Set<String> names() {
        return names;
    }

    Node source() {
        return source;
    }

    public String text() {
        return source.text();
    }
}
