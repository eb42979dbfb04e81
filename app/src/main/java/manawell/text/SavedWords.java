package manawell.text;

import java.time.Instant;
import java.time.ZoneId;
import manawell.store.Backup;
import manawell.store.Listing;

/** Saved campaigns and their backups, for people. */
public final class SavedWords {
    private SavedWords() {}

    /** "2027-03-14 21:05", by this computer's clock. */
    public static String when(Instant moment) {
        return moment.atZone(ZoneId.systemDefault())
                .toLocalDateTime()
                .withSecond(0)
                .withNano(0)
                .toString()
                .replace('T', ' ');
    }

    /** A campaign's dates, which tell a deleted one from others of the same name. */
    public static String life(Listing campaign) {
        Instant deleted = campaign.deleted();
        return "started " + when(campaign.started()) + ", last played " + when(campaign.changed())
                + (deleted == null ? "" : ", deleted " + when(deleted));
    }

    public static String occasion(Backup backup) {
        return switch (backup.occasion()) {
            case ON_REQUEST -> "on request";
            case DAY_OF_PLAY -> "at the start of a day's play";
            case SERVER_STOPPED -> "when the server stopped";
            case BEFORE_RESTORE -> "before a restore";
            case BEFORE_CONVERSION -> "before a conversion";
        };
    }
}
