package manawell.web.access;

/** Ends a request that may not go on. The message is fit to show. */
public final class BarredException extends RuntimeException {
    private static final String DELETED = "This campaign has been deleted.";

    private final int status;

    public BarredException(int status, String message) {
        super(message, null, false, false);
        this.status = status;
    }

    static BarredException noLink() {
        return new BarredException(401, "This page needs a link that is still valid.");
    }

    public static BarredException forbidden(String why) {
        return new BarredException(403, why);
    }

    public static BarredException missing(String what) {
        return new BarredException(404, "There is no such " + what + ".");
    }

    public static BarredException tooLarge() {
        return new BarredException(413, "That is too large to take.");
    }

    public static BarredException deleted() {
        return new BarredException(404, DELETED);
    }

    /** For a request that the rules, or the state of the log, forbid. */
    public static BarredException refused(String why) {
        return new BarredException(409, why);
    }

    public int status() {
        return status;
    }

    /** Whether the page should ask again by itself, because a deletion can be taken back. */
    public boolean mayPass() {
        return status == 404 && DELETED.equals(getMessage());
    }
}
