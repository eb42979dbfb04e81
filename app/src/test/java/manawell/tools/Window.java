package manawell.tools;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.DecodeHintType;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.ReaderException;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.multi.qrcode.QRCodeMultiReader;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.Callable;
import org.awaitility.core.ConditionTimeoutException;
import tools.jackson.databind.JsonNode;

/** One person's browser window, driven by what it shows. */
record Window(Driver driver) {
    private static final String FIND =
            """
            const found = [...document.querySelectorAll(arguments[0])].find((each) =>
                each.getClientRects().length && each.textContent.trim().match(new RegExp(arguments[1])));
            found?.scrollIntoView({ block: "center", behavior: "instant" });
            return found ?? null;
            """;

    /** Opens a page, and waits until its stream of updates is open. */
    Window opens(String url) throws IOException {
        driver.navigate(url);
        return isLive();
    }

    /** A page that only asks every few seconds, because its stream is held back, does not count. */
    Window isLive() throws IOException {
        return shows("body[data-ready][data-connected]", "");
    }

    /** Waits for a visible element whose text matches. */
    Window shows(String selector, String regex) throws IOException {
        return until(selector + " " + regex, () -> find(selector, regex).isObject());
    }

    /** Clicks the button or link that begins with this text, in the dialog if one is open. */
    Window presses(String name) throws IOException {
        String controls = ":is(dialog[open], body[data-ready]:not(:has(dialog[open]))) :is(a, button)";
        return until(name, () -> {
            JsonNode control = find(controls, "^" + name);
            if (control.isObject()) {
                driver.click(control.iterator().next().asString());
            }
            return control.isObject();
        });
    }

    String evaluate(String expression) throws IOException {
        return driver.script("return String(" + expression + ")").asString();
    }

    /** Reads a QR code from the window's pixels, as a phone's camera would. */
    String scans(String selector) throws IOException {
        shows(selector, "");
        String[] text = new String[1];
        until("a QR code that can be read", () -> (text[0] = readCode()) != null);
        return text[0];
    }

    private String readCode() throws IOException {
        BufferedImage picture = driver.screenshot();
        int width = picture.getWidth();
        int[] pixels = picture.getRGB(0, 0, width, picture.getHeight(), null, 0, width);
        BinaryBitmap bitmap =
                new BinaryBitmap(new HybridBinarizer(new RGBLuminanceSource(width, picture.getHeight(), pixels)));
        try {
            // The plain reader takes a patch of data for a corner in about one code of a hundred. This one tries all
            // corners.
            var codes = new QRCodeMultiReader().decodeMultiple(bitmap, Map.of(DecodeHintType.TRY_HARDER, true));
            return codes.length == 0 ? null : codes[0].getText();
        } catch (ReaderException notDrawnYet) {
            return null;
        }
    }

    private JsonNode find(String selector, String regex) throws IOException {
        return driver.script(FIND, selector, regex);
    }

    private Window until(String what, Callable<Boolean> done) throws IOException {
        try {
            Program.patiently().ignoreException(Driver.Refused.class).until(done);
            return this;
        } catch (ConditionTimeoutException e) {
            throw new AssertionError(
                    "waited for " + what + " at " + evaluate("location + '\\n' + document.body.innerText"), e);
        }
    }
}
