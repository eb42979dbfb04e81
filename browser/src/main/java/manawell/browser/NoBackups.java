package manawell.browser;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import manawell.store.Backup;
import manawell.store.Backups;
import manawell.store.CampaignStore;
import manawell.util.BadInput;
import manawell.web.site.BrowserStorage;

/** A copy in the same browser would be lost with the campaign, so this edition's only backup is an export. */
final class NoBackups implements Backups {
    @Override
    public boolean has(String id) {
        return false;
    }

    @Override
    public List<Backup> list(String id) {
        return List.of();
    }

    @Override
    public String make(CampaignStore campaign, String id, Backup.Occasion occasion) {
        throw needsServer();
    }

    @Override
    public void makeUnasked(CampaignStore campaign, String id, Backup.Occasion occasion) {}

    @Override
    public void write(CampaignStore campaign, String id, OutputStream out) {
        throw needsServer();
    }

    @Override
    public Source dated(String id, String name) {
        throw needsServer();
    }

    @Override
    public Source uploaded(InputStream upload) {
        throw needsServer();
    }

    @Override
    public void close() {}

    private static BadInput needsServer() {
        return new BadInput(BrowserStorage.NEEDS_SERVER);
    }
}
