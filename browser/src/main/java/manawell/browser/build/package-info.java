/**
 * Compiles the browser edition and packs it into a site. It runs on a JVM, during the build.
 */
@NullMarked
package manawell.browser.build;

import org.jspecify.annotations.NullMarked;
