package manawell.web.home;

import java.util.Set;
import java.util.stream.Collectors;
import manawell.play.Campaigns;
import manawell.util.Keywords;

/** Names a campaign that the user has not named. */
public final class FreeName {
    private FreeName() {}

    /** The wanted name, with a number after it if a campaign has it already. */
    public static String among(Campaigns campaigns, String wanted) {
        Set<String> taken = campaigns.list().stream()
                .map(each -> Keywords.fold(each.name()))
                .collect(Collectors.toSet());
        String name = wanted;
        for (int copy = 2; taken.contains(Keywords.fold(name)); copy++) {
            name = wanted + " " + copy;
        }
        return name;
    }
}
