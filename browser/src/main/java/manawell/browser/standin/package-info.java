/**
 * What TeaVM's library lacks or does otherwise than a JVM. A method here takes the place of the one that it names, and a
 * class {@code a.b.TC} below this package takes the place of {@code a.b.C}.
 */
@NullMarked
package manawell.browser.standin;

import org.jspecify.annotations.NullMarked;
