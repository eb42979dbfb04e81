/**
 * Campaigns that live in memory and write each change down as text, which is how the browser edition keeps them.
 * It uses {@code store} and {@code store.memory}, and does not know where the text goes.
 */
@NullMarked
package manawell.store.journal;

import org.jspecify.annotations.NullMarked;
