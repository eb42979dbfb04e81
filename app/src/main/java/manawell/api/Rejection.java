package manawell.api;

/** Ends a call with an HTTP status of its own. */
final class Rejection extends RuntimeException {
    final int status;
    final String code;

    Rejection(int status, String code, String message) {
        super(message, null, false, false);
        this.status = status;
        this.code = code;
    }
}
