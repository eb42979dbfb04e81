package manawell.browser;

import manawell.store.StoreFailure;

/** Words for the ways in which a browser fails to store. */
public final class StorageTrouble {
    private StorageTrouble() {}

    /** The failure behind the name of a browser's exception. */
    public static StoreFailure of(String name) {
        return StoreFailure.of(
                switch (name) {
                    case "QuotaExceededError" ->
                        "this browser's storage is full. Save a backup file from Setup, and free some space on the device";
                    case "SecurityError", "InvalidStateError", "TypeError", "ReferenceError" ->
                        "this browser does not let the page store anything, as in some private windows. Use an ordinary window, or allow this site to keep data";
                    default -> "this browser's storage failed (" + name + "). Reload the page and try again";
                });
    }
}
