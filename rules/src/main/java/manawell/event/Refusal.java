package manawell.event;

import java.util.Map;
import manawell.input.Keywords;
import org.jspecify.annotations.Nullable;

/** Why the rules forbid a command, with the numbers behind it. */
public record Refusal(Reason reason, @Nullable String caster, Map<String, Object> facts) {

    /** The stable code, such as {@code too-few-points}. */
    public String code() {
        return Keywords.of(reason);
    }
}
