package manawell.browser.worker;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** A request as {@code worker.js} hands it over. Names and values stand in turn in its arrays. */
public interface Call extends JSObject {
    @JSProperty
    String getMethod();

    @JSProperty
    String getPath();

    @JSProperty
    String[] getQuery();

    @JSProperty
    String[] getForm();

    @Nullable
    String header(String name);

    /** Whether a file was picked in a field of the form. The body counts as that of the field with no name. */
    boolean hasFile(String field);

    /** Up to so many bytes of a file; none at its end. */
    byte[] read(String field, double from, int length);

    /** Sends a part of the answer at once. */
    void flush(byte[] part);

    /** Sets the answer, or its last part. */
    void answer(int status, String[] headers, byte[] body);

    /** Has the lab's worker answer the request instead. */
    void passToLab();
}
