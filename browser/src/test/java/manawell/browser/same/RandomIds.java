package manawell.browser.same;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.regex.Pattern;

/** The ids that one edition has made up. They are learnt from its answers, and put into the calls that it gets. */
final class RandomIds {
    private static final Pattern OPENED = Pattern.compile("^(?:/c/|\\{\"ok\":true,\"campaign\":\\{\"id\":\")([\\w-]+)");
    private static final Pattern UPLOAD = Pattern.compile("name=\"id\" value=\"([0-9a-f-]{36})\"");

    private final Set<String> all = new LinkedHashSet<>();
    private String campaign = "none";
    private String upload = "none";

    Call fillIn(Call call) {
        return call.filledIn(text -> text.replace("{id}", campaign).replace("{upload}", upload));
    }

    /** The answer's text, with each id replaced by its place among them. */
    String hiddenIn(Reply reply) {
        reply.all(OPENED).forEach(id -> all.add(campaign = id));
        reply.all(UPLOAD).forEach(id -> all.add(upload = id));
        String text = reply.body();
        int place = 0;
        for (String id : all) {
            text = text.replace(id, "{id " + place++ + "}");
        }
        return text;
    }
}
