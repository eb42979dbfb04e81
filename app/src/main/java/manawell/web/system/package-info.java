/**
 * A system that is shared as a link: the link's format, the dialog that makes one, and the page that it opens.
 * It uses {@code web.lab}, {@code web.home}, {@code report} and {@code web.site}.
 */
package manawell.web.system;
