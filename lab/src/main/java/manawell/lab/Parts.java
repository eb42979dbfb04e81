package manawell.lab;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import manawell.caster.CasterState;
import manawell.caster.Pool;
import manawell.caster.Spent;
import manawell.clock.Rest;

/** Numbers the distinct values of one part of a state, from 0 up. */
final class Parts<T> {
    private final Map<T, Integer> numbers = new HashMap<>();
    private final List<T> values = new ArrayList<>();

    /** A state with some parts replaced, and without its damage, which no rule reads. */
    static CasterState changed(CasterState state, List<Pool> pools, Rest rest, List<Spent> spent) {
        return new CasterState(
                pools,
                rest,
                state.daily(),
                spent,
                state.alterations(),
                state.body(),
                0,
                state.spam(),
                state.taps(),
                state.blood(),
                state.drew());
    }

    int number(T value) {
        Integer known = numbers.get(value);
        if (known != null) {
            return known;
        }
        numbers.put(value, values.size());
        values.add(value);
        return values.size() - 1;
    }

    T get(int number) {
        return values.get(number);
    }
}
