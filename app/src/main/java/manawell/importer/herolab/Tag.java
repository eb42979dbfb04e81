package manawell.importer.herolab;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Supplier;
import manawell.importer.sheet.Text;

/**
 * An element of an XML file.
 *
 * @param inside gives the text of the element and of all those below it
 */
record Tag(String name, Map<String, String> attributes, List<Tag> children, Supplier<String> inside) {
    String text(String attribute) {
        return attributes.getOrDefault(attribute, "");
    }

    OptionalInt number(String attribute) {
        return Text.number(text(attribute));
    }

    /** The elements reached by these names, one step down for each; "*" is any name. */
    List<Tag> at(String... path) {
        List<Tag> reached = List.of(this);
        for (String step : path) {
            List<Tag> below = new ArrayList<>();
            for (Tag tag : reached) {
                for (Tag child : tag.children) {
                    if (step.equals("*") || step.equals(child.name)) {
                        below.add(child);
                    }
                }
            }
            reached = below;
        }
        return reached;
    }

    String content(String child) {
        return at(child).stream().findFirst().map(tag -> tag.inside.get()).orElse("");
    }
}
