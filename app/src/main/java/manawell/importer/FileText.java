package manawell.importer;

import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import manawell.input.BadInput;
import org.mozilla.universalchardet.ReaderFactory;

/** The text of a file that a user saved. */
public final class FileText {
    private FileText() {}

    public static String of(byte[] file) {
        try (Reader reader = ReaderFactory.createBufferedReader(file, StandardCharsets.UTF_8)) {
            StringWriter text = new StringWriter();
            reader.transferTo(text);
            return text.toString();
        } catch (IOException | IllegalArgumentException e) {
            throw new BadInput("the file is not text that can be read; save it as UTF-8");
        }
    }
}
