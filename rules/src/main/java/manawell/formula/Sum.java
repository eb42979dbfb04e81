package manawell.formula;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** A figure that a file gives as one formula or as named terms, which are each rounded down and then added. */
public final class Sum {
    private final Map<String, Formula> terms;
    private final String[] labels;
    private final Formula[] formulas;

    Sum(Map<String, Formula> terms) {
        this.terms = terms;
        labels = terms.keySet().toArray(new String[0]);
        formulas = terms.values().toArray(new Formula[0]);
    }

    public Map<String, Formula> terms() {
        return terms;
    }

    public Working at(Scope scope, int... locals) {
        List<Working.Term> worked = new ArrayList<>(formulas.length);
        int total = 0;
        for (int i = 0; i < formulas.length; i++) {
            int amount = formulas[i].at(scope, locals);
            total += amount;
            if (amount != 0 || i == 0) {
                worked.add(new Working.Term(labels[i], amount));
            }
        }
        return new Working(total, Collections.unmodifiableList(worked));
    }
}
