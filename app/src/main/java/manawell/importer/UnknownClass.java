package manawell.importer;

import manawell.importer.sheet.ClassNames;
import manawell.input.BadInput;

/** A caster has a class that neither the catalogue nor her ruleset has; a correction's {@code like} answers it. */
public final class UnknownClass extends BadInput {
    UnknownClass(String caster, String className) {
        super(caster + "'s class, " + className + ", "
                + (ClassNames.isPsionic(className)
                        ? "manifests powers and casts no spells, so no ruleset has it"
                        : "is not in the catalogue")
                + "; to import it, say which class it casts like");
    }
}
