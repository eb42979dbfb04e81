package manawell.browser.standin;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Objects;
import manawell.util.Resources;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.core.JSDate;

/** Methods that the browser answers, where a JVM would need files or large tables of its own. */
public final class BrowserMethods {
    private BrowserMethods() {}

    /** The page holds the packed files once, for both of its programs. */
    @StandsInFor(value = Resources.class, isStatic = true)
    public static String text(Class<?> beside, String path) {
        String folder = beside.getName()
                .substring(0, beside.getName().lastIndexOf('.') + 1)
                .replace('.', '/');
        return Objects.requireNonNull(resource(path.startsWith("/") ? path.substring(1) : folder + path), path);
    }

    @JSBody(params = "path", script = "return resources[path] || null;")
    private static native @Nullable String resource(String path);

    @StandsInFor(CharsetDetector.class)
    public static @Nullable String getString(CharsetDetector detector, byte[] bytes, @Nullable String declared) {
        CharsetMatch match =
                detector.setDeclaredEncoding(declared).setText(bytes).detect();
        return match == null ? null : decoded(bytes, match.getName());
    }

    @JSBody(
            params = {"bytes", "charset"},
            script = "try { return new TextDecoder(charset).decode(bytes); } catch (unknown) { return null; }")
    private static native @Nullable String decoded(byte[] bytes, String charset);

    /** The zone is the device's, whichever is named. */
    @StandsInFor(Instant.class)
    public static ZonedDateTime atZone(Instant moment, ZoneId zone) {
        return ZonedDateTime.ofInstant(
                moment,
                ZoneOffset.ofTotalSeconds(-60 * new JSDate((double) moment.toEpochMilli()).getTimezoneOffset()));
    }

    @StandsInFor(value = ZoneId.class, isStatic = true)
    public static ZoneId systemDefault() {
        return ZoneOffset.UTC;
    }

    /** This spares the page the whole library for formatting dates. */
    @StandsInFor(Instant.class)
    public static String toString(Instant moment) {
        return new JSDate((double) moment.toEpochMilli()).toISOString().replace(".000Z", "Z");
    }

    @JSBody(
            params = {"text", "form"},
            script = "return text.normalize(form);")
    public static native String normalized(String text, String form);
}
