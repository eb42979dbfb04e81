package manawell.web.site;

import java.util.ArrayList;
import java.util.List;

/** An entry in the navigation. */
public record Tab(String path, String label, String icon) {
    private static final Tab LOG = new Tab("/log", "Log", "log");
    private static final Tab LAB = new Tab("/lab", "Lab", "flask");
    private static final Tab SETUP = new Tab("/setup", "Setup", "rules");
    private static final Tab OWN = new Tab("/caster", "Spells", "spark");

    static List<Tab> of(PageRequest request) {
        if (!request.inCampaign()) {
            return List.of();
        }
        List<Tab> tabs = new ArrayList<>();
        boolean runsTable = request.runsTable();
        tabs.add(runsTable ? new Tab("/party", "Table", "party") : OWN);
        if (!request.gm()) {
            tabs.add(new Tab("/party", "Party", "party"));
        }
        if (ExtrasInPlay.of(request.campaign()).hasPlaces()) {
            tabs.add(new Tab("/wells", "Wells", "well"));
        }
        tabs.add(LOG);
        if (request.hasServer() && request.gm()) {
            tabs.add(new Tab("/share", runsTable ? "Players" : "Phone", "share"));
        }
        BrowserStorage storage = request.storage();
        if (request.gm() && (storage == null || !storage.trial())) {
            tabs.addAll(List.of(LAB, SETUP));
        }
        return tabs;
    }
}
