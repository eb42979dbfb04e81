/**
 * The pages and the API for one person, over campaigns that a browser keeps.
 * It uses {@code web}, {@code api} and the journal, and runs on a JVM too.
 */
@NullMarked
package manawell.browser;

import org.jspecify.annotations.NullMarked;
