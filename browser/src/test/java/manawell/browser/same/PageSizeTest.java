package manawell.browser.same;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;

/** A build with {@code -Dsite.readable=true} is too large for this test. */
class PageSizeTest {
    @Test
    void thePageIsUnderTwoMegabytesGzipped() throws IOException {
        ByteArrayOutputStream zipped = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(zipped)) {
            Files.copy(CompiledPage.SITE.resolve("index.html"), out);
        }
        assertThat(zipped.size()).isLessThan(2_000_000);
    }
}
