/** Java's regular expressions on the browser's engine. TeaVM's own engine is large, and reads some of them wrongly. */
@NullMarked
package manawell.browser.standin.regex;

import org.jspecify.annotations.NullMarked;
