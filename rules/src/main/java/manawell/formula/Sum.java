package manawell.formula;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** A figure that a file gives as one formula or as named terms, which are each rounded down and then added. */
public record Sum(Map<String, Formula> terms) {

    public Working at(Scope scope, int... locals) {
        List<Working.Term> worked = new ArrayList<>(terms.size());
        int total = 0;
        for (Map.Entry<String, Formula> term : terms.entrySet()) {
            int amount = term.getValue().at(scope, locals);
            total += amount;
            if (amount != 0 || worked.isEmpty()) {
                worked.add(new Working.Term(term.getKey(), amount));
            }
        }
        return new Working(total, Collections.unmodifiableList(worked));
    }
}
