package manawell.browser.build;

import java.util.HashSet;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Joins script modules into one plain script, because a page on disk may not load modules. The usual bundlers need Node or
 * a newer JDK. This knows the few forms of import and export that our scripts use, and refuses any other.
 */
final class Bundle {
    private static final Pattern IMPORT =
            Pattern.compile("(?m)^import (?:(?:\\* as )?(\\{[\\w, ]+}|\\w+) from )?\"\\./([\\w.]+)\";$");
    private static final Pattern EXPORT = Pattern.compile("(?m)^export (?=(?:const|function|async function) (\\w+))");
    private static final Pattern OTHER = Pattern.compile("(?m)^(?:import|export)\\b.*");

    private final UnaryOperator<String> source;
    private final Set<String> begun = new HashSet<>();
    private final StringBuilder script = new StringBuilder();

    private Bundle(UnaryOperator<String> source) {
        this.source = source;
    }

    /** The script of a module with all that it imports; {@code source} gives a module's text by its file's name. */
    static String of(String file, UnaryOperator<String> source) {
        Bundle bundle = new Bundle(source);
        bundle.add(file);
        return "{\nconst modules = {};\n" + bundle.script + "}\n";
    }

    private void add(String file) {
        if (!begun.add(file)) {
            return;
        }
        String text = source.apply(file);
        IMPORT.matcher(text).results().forEach(each -> add(each.group(2)));
        String exported =
                EXPORT.matcher(text).results().map(each -> each.group(1)).collect(Collectors.joining(", "));
        String body = IMPORT.matcher(EXPORT.matcher(text).replaceAll(""))
                .replaceAll(each -> each.group(1) == null ? "" : "const $1 = modules[\"$2\"];");
        OTHER.matcher(body).results().forEach(other -> {
            throw new IllegalArgumentException(file + " cannot be bundled: " + other.group());
        });
        script.append("modules[\"%s\"] = (() => {\n\"use strict\";\n%s\nreturn { %s };\n})();\n"
                .formatted(file, body, exported));
    }
}
