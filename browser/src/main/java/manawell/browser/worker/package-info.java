/**
 * What runs in a browser's worker: the adapter from the page's script to the request port.
 * It works only when compiled by TeaVM.
 */
@NullMarked
package manawell.browser.worker;

import org.jspecify.annotations.NullMarked;
