package manawell.browser.same;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import manawell.json.Json;

/** An edition's answer to a {@link Call}. */
record Reply(int status, String body) {
    @SuppressWarnings("unchecked")
    Map<String, Object> json() {
        return (Map<String, Object>) Json.tree(body);
    }

    /** What the pattern's first group catches, wherever it matches. */
    List<String> all(Pattern pattern) {
        return pattern.matcher(body).results().map(found -> found.group(1)).toList();
    }
}
