package manawell.store;

import java.time.Instant;

/**
 * A campaign in a list of them.
 *
 * @param id its file's name without the ending, which is fit for a URL
 * @param name its name, or its id if the file cannot be read
 */
public record Listing(String id, String name, Instant changed, boolean current) {}
