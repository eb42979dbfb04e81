package manawell.table;

import manawell.view.Preview;
import org.jspecify.annotations.Nullable;

/**
 * What a preview showed, which a cast must still have to go through.
 *
 * @param dc of its first check; null if it had none
 */
public record Quote(int price, @Nullable Integer dc) {
    public static Quote of(Preview preview) {
        return new Quote(
                preview.cast() == null ? 0 : preview.cast().price().total(),
                preview.risks().isEmpty() ? null : preview.risks().get(0).dc().total());
    }
}
