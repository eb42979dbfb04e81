package manawell.web.access;

import java.util.LinkedHashSet;
import java.util.List;
import manawell.table.Actor;

/**
 * One way into a campaign, which the GM can revoke.
 *
 * @param name who holds it, as the log will say
 * @param gm whether it acts as the GM; such a one serves the API only
 */
public record Link(String token, String name, boolean gm, List<String> casters) {
    public Actor actor() {
        return new Actor(name, gm, new LinkedHashSet<>(casters));
    }
}
