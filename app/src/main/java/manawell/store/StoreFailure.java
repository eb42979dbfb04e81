package manawell.store;

/**
 * The disk or a saved campaign is at fault. What was being done has not happened, and the saved data is as it was. The
 * message is one line, fit to show to the GM.
 */
public final class StoreFailure extends RuntimeException {
    private static final String UNCHANGED = "; nothing was changed";

    private final String trouble;
    private final boolean damage;

    private StoreFailure(String trouble, String advice, boolean damage) {
        super(trouble + advice);
        this.trouble = trouble;
        this.damage = damage;
    }

    public static StoreFailure of(String trouble) {
        return new StoreFailure(trouble, UNCHANGED, false);
    }

    public static StoreFailure cannotWrite(String file, String why) {
        return of("cannot write to " + file + ": " + why);
    }

    public static StoreFailure damaged(String file) {
        return new StoreFailure(
                file + " is damaged or is not a Manawell file",
                "; it was left as it is. Restore a backup or import an export",
                true);
    }

    public static StoreFailure moved(String file) {
        return new StoreFailure(
                file + " has been moved or removed", UNCHANGED + ". Put it back, or restore a backup", false);
    }

    public static StoreFailure tooNew(String file, long format, int known) {
        return new StoreFailure(
                file + " was saved by a newer Manawell (format " + format + "; this one reads " + known + ")",
                " and was left as it is. Update Manawell to open it",
                false);
    }

    public StoreFailure causedBy(Exception cause) {
        initCause(cause);
        return this;
    }

    /** Whether what is stored is wrong, as opposed to out of reach. */
    public boolean isDamage() {
        return damage;
    }

    /** The message names a path on the GM's computer, which is not for others to see. */
    public String toldTo(boolean gm) {
        return gm ? getMessage() : "the GM's computer cannot use the campaign's file" + UNCHANGED;
    }

    /** The message without its assurance that nothing was changed. */
    public String trouble() {
        return trouble;
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
