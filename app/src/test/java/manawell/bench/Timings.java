package manawell.bench;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import manawell.command.SetupCommand;
import manawell.local.LocalCampaigns;
import manawell.play.Campaigns;
import manawell.play.LiveCampaign;
import manawell.play.Operation;
import manawell.play.Request;
import manawell.play.TableCommands;
import manawell.play.User;
import manawell.spell.Spell;

/** Three saved campaigns in a temporary home folder, made once for all the sections that use them. */
record Timings(Path home, Campaigns tables, LiveCampaign small, LiveCampaign longLog, LiveCampaign large) {
    static final List<String> NAMES = List.of("Mira", "Erin", "Tam", "Oda", "Brin", "Kel");

    private static final List<String> CLASSES =
            List.of("wizard:9", "sorcerer:10", "cleric:9", "druid:8", "bard:11", "wizard:12");
    private static Timings made;

    static Timings get() throws IOException {
        if (made == null) {
            Path home = temporaryFolder();
            Campaigns campaigns = LocalCampaigns.at(home);
            byte[] longLog = played(100_000);
            made = new Timings(
                    home,
                    campaigns,
                    campaigns.importCampaign(new ByteArrayInputStream(played(100)), "Small"),
                    campaigns.importCampaign(new ByteArrayInputStream(longLog), "Long"),
                    enlarged(campaigns.importCampaign(new ByteArrayInputStream(longLog), "Large")));
        }
        return made;
    }

    List<LiveCampaign> all() {
        return List.of(small, longLog, large);
    }

    /** Under the build folder, because the system's temporary one may be in memory, where commits cost nothing. */
    static Path temporaryFolder() throws IOException {
        Path folder =
                Files.createTempDirectory(Path.of("app", "target"), "bench-").toAbsolutePath();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            try (Stream<Path> files = Files.walk(folder)) {
                files.sorted(Comparator.reverseOrder())
                        .forEach(file -> file.toFile().delete());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }));
        return folder;
    }

    /** Six casters, whose pools are deep enough for any number of casts. */
    static LiveCampaign party(Campaigns campaigns, String name) {
        LiveCampaign table = TableCommands.create(campaigns, name, "psionic-mana");
        for (int i = 0; i < NAMES.size(); i++) {
            TableCommands.add(table, NAMES.get(i), CLASSES.get(i), "'max':['5000']");
        }
        return table;
    }

    private static byte[] played(int entries) {
        try (Campaigns scratch = LocalCampaigns.scratch()) {
            return TableCommands.export(play(scratch, entries, () -> {}));
        }
    }

    /** A campaign of days of 93 entries each: casts, a round passing after every six, an undo and a night. */
    static LiveCampaign play(Campaigns campaigns, int entries, Runnable afterEach) {
        LiveCampaign table = party(campaigns, "Played");
        Random random = new Random(entries);
        for (long toGo = entries - table.version(User.GM) - 1; toGo >= 0; toGo--) {
            if (toGo % 93 == 92) {
                TableCommands.gm(table, "{'command':'night'}");
            } else if (toGo % 93 == 50) {
                TableCommands.done(TableCommands.ask(table, User.GM, Operation.Plain.UNDO));
            } else if (toGo % 7 == 6) {
                TableCommands.gm(table, "{'command':'wait','time':'1r'}");
            } else {
                TableCommands.gm(
                        table, TableCommands.cast(NAMES.get(random.nextInt(NAMES.size())), 1 + random.nextInt(3)));
            }
            afterEach.run();
        }
        return table;
    }

    private static LiveCampaign enlarged(LiveCampaign table) {
        for (int i = NAMES.size(); i < 60; i++) {
            TableCommands.add(table, "Guest " + i, CLASSES.get(i % CLASSES.size()), "'npc':" + (i % 2 == 0));
            TableCommands.gm(table, TableCommands.cast("Guest " + i, 2));
        }
        TableCommands.gm(table, "{'command':'well-add','well':'Tower','owner':'Mira','mana':900}");
        TableCommands.gm(table, "{'command':'well-add','well':'Cellar','owner':'Kel','mana':900,'near':['Tower']}");
        Random random = new Random(3);
        List<Spell> spells = IntStream.range(0, 10_000)
                .mapToObj(i -> TableCommands.spell("Charm " + Long.toString(random.nextLong(1L << 40), 36), 1 + i % 9))
                .toList();
        TableCommands.done(table.run(Request.of(User.GM, new SetupCommand.DefineSpells(spells))));
        return table;
    }
}
