package manawell.web;

import manawell.web.caster.CasterPages;
import manawell.web.home.HomePages;
import manawell.web.items.ItemPages;
import manawell.web.lab.LabPages;
import manawell.web.lab.LabRunner;
import manawell.web.log.LogPages;
import manawell.web.party.PartyPages;
import manawell.web.play.CardPages;
import manawell.web.play.CommandRoutes;
import manawell.web.play.Dialogs;
import manawell.web.setup.ImportPages;
import manawell.web.setup.SetupPages;
import manawell.web.site.Site;
import manawell.web.system.LinkDialog;

/** The pages that both editions have. */
public final class SharedPages {
    private SharedPages() {}

    public static void mount(Site site, LabRunner lab) {
        new HomePages(site.campaigns()).mount(site);
        CommandRoutes.mount(site);
        PartyPages.mount(site);
        CasterPages.mount(site);
        ItemPages.mount(site);
        Dialogs.mount(site);
        CardPages.mount(site);
        LogPages.mount(site);
        SetupPages.mount(site);
        LabPages.mount(site, lab);
        LinkDialog.mount(site);
        new ImportPages(site.campaigns()).mount(site);
    }
}
