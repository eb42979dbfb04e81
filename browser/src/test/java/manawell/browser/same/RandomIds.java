package manawell.browser.same;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** The ids that one edition has made up last. They are learnt from its answers, and put into the calls that it gets. */
final class RandomIds {
    /** What finds an id in an answer, by the mark that stands for it in a call. */
    static final Map<String, String> PATTERNS = Map.of(
            "{id}", "^(?:/c/|\\{\"ok\":true,\"campaign\":\\{\"id\":\")([\\w-]+)",
            "{upload}", "name=\"id\" value=\"([0-9a-f-]{36})\"");

    /** An earlier campaign's id, in a list of campaigns. */
    private static final Pattern LISTED = Pattern.compile("(\"id\":\"|/c/)[a-z0-9-]+-[a-z0-9]{8}\\b");

    private final Map<String, String> last = new HashMap<>();

    Call fillIn(Call call) {
        return call.filledIn(text -> {
            String filled = text;
            for (Map.Entry<String, String> id : last.entrySet()) {
                filled = filled.replace(id.getKey(), id.getValue());
            }
            return filled;
        });
    }

    /** The answer's text, with marks in place of the ids. */
    String hiddenIn(Reply reply) {
        String text = reply.body();
        for (String mark : PATTERNS.keySet()) {
            reply.all(Pattern.compile(PATTERNS.get(mark))).forEach(id -> last.put(mark, id));
            text = text.replace(last.getOrDefault(mark, mark), mark);
        }
        return LISTED.matcher(text).replaceAll("$1{id}");
    }
}
