package manawell.browser.standin.regex;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSString;

/** One of the browser's regular expressions. */
public abstract class Search implements JSObject {
    /** With the flag "g" it looks ahead for a match, and with "y" only where it is put. */
    @JSBody(
            params = {"source", "flag"},
            script = "return new RegExp(source, 'du' + flag);")
    public static native Search of(String source, String flag);

    /** The start and the end of the match and then of each group, with -1 for a group that took no part. */
    public final int @Nullable [] spans(JSString text, int from, int groups) {
        JSObject found = run(text, from);
        if (found == null) {
            return null;
        }
        int[] spans = new int[2 * groups + 2];
        for (int i = 0; i < spans.length; i++) {
            spans[i] = edge(found, i / 2, i % 2);
        }
        return spans;
    }

    @JSBody(
            params = {"text", "from"},
            script = "this.lastIndex = from; return this.exec(text);")
    private native @Nullable JSObject run(JSString text, int from);

    @JSBody(
            params = {"found", "group", "side"},
            script =
                    "var span = group ? found.indices.groups['g' + group] : found.indices[0]; return span ? span[side] : -1;")
    private static native int edge(JSObject found, int group, int side);
}
