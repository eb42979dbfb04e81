package manawell.importer;

import manawell.importer.sheet.ClassNames;
import manawell.input.BadInput;

/** A caster has a class that neither the catalogue nor her ruleset has; a correction's {@code like} answers it. */
public final class UnknownClass extends BadInput {
    UnknownClass(String caster, String className) {
        super(caster + " is a " + className
                + (ClassNames.isPsionic(className)
                        ? ", a class that manifests powers and casts no spells, so no ruleset has it"
                        : ", a class that the catalogue lacks")
                + "; to import it, say which class it casts like");
    }
}
