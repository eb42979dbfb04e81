package manawell.web.system;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import manawell.ruleset.yaml.YamlReader;
import manawell.util.BadInput;

/** A ruleset's text as a link holds it: UTF-8, deflated with no header, in base64url with no padding. */
final class PackedText {
    /** A character takes at most three bytes. */
    private static final int MOST_BYTES = 3 * YamlReader.SIZE_LIMIT;

    private static final int BUFFER = 8192;

    private PackedText() {}

    static String pack(String text) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Deflater deflater = new Deflater(Deflater.BEST_COMPRESSION, true);
        try (OutputStream out = new DeflaterOutputStream(bytes, deflater)) {
            out.write(text.getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            deflater.end();
        }
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes.toByteArray());
    }

    static String unpack(String packed) {
        if (packed.length() > 2 * MOST_BYTES) {
            throw tooLarge();
        }
        byte[] bytes = inflated(decoded(packed));
        String text = new String(bytes, StandardCharsets.UTF_8);
        if (text.length() > YamlReader.SIZE_LIMIT) {
            throw tooLarge();
        } else if (!Arrays.equals(text.getBytes(StandardCharsets.UTF_8), bytes)) {
            throw mangled();
        }
        return text;
    }

    /** Padding is allowed, since other programs write it. */
    private static byte[] decoded(String packed) {
        int end = packed.length();
        while (end > 0 && packed.charAt(end - 1) == '=') {
            end--;
        }
        String digits = packed.substring(0, end);
        if (digits.endsWith("\u2026") || digits.endsWith("...")) {
            throw cutShort();
        } else if (!digits.chars().allMatch(PackedText::isDigit)) {
            throw mangled();
        } else if (end % 4 == 1) {
            throw cutShort();
        }
        return Base64.getUrlDecoder().decode(digits);
    }

    private static boolean isDigit(int c) {
        return (c < 128 && Character.isLetterOrDigit(c)) || c == '-' || c == '_';
    }

    private static byte[] inflated(byte[] deflated) {
        Inflater inflater = new Inflater(true);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        // An inflater of raw data may look one byte past its end. If it uses that byte, the data was not whole.
        byte[] padded = Arrays.copyOf(deflated, deflated.length + 1);
        try {
            InputStream in = new InflaterInputStream(new ByteArrayInputStream(padded), inflater);
            byte[] buffer = new byte[BUFFER];
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                if (bytes.size() + count > MOST_BYTES) {
                    throw tooLarge();
                }
                bytes.write(buffer, 0, count);
            }
            if (inflater.getBytesRead() > deflated.length) {
                throw cutShort();
            }
            return bytes.toByteArray();
        } catch (EOFException e) {
            throw cutShort();
        } catch (IOException e) {
            throw inflater.getBytesRead() > deflated.length ? cutShort() : mangled();
        } finally {
            inflater.end();
        }
    }

    static BadInput cutShort() {
        return new BadInput("the link has been cut short, as some chats do to long ones");
    }

    private static BadInput mangled() {
        return new BadInput("the link has been changed on its way, so its ruleset cannot be read");
    }

    private static BadInput tooLarge() {
        return new BadInput(
                "the link holds more than the " + YamlReader.SIZE_LIMIT + " characters that a ruleset can have");
    }
}
