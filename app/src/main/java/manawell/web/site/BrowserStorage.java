package manawell.web.site;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What the browser edition's pages say about where campaigns are kept.
 *
 * @param refusal why the browser stores nothing; null if it does
 * @param promised whether the browser has promised not to clear the data by itself
 * @param trial whether the campaign is only being tried, and is stored nowhere
 * @param lastBackup when the campaign was last saved as a file; null if never
 * @param backupDue whether it has been played since, and that is long ago
 */
public record BrowserStorage(
        @Nullable String refusal, boolean promised, boolean trial, @Nullable Instant lastBackup, boolean backupDue) {
    public static final String NEEDS_SERVER =
            "Players' own phones and dated backups need the Manawell server, to which an export moves this campaign whole.";
}
