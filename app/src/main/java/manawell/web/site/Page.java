package manawell.web.site;

import java.util.List;

/**
 * A whole page.
 *
 * @param tab the path of the tab that it lies under, such as {@code /log}
 * @param assets style sheets and scripts that only this page needs, such as {@code js/lab.js}
 */
public record Page(String title, String tab, Html body, List<String> assets) {
    public static Page of(String title, String tab, Html body, String... assets) {
        return new Page(title, tab, body, List.of(assets));
    }
}
