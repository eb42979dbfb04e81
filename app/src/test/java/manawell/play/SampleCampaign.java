package manawell.play;

import java.util.Random;
import manawell.util.BadInput;

/** Seeded play with every kind of command, some of it refused and some of it nonsense. */
final class SampleCampaign {
    private final LiveCampaign table;
    private final Random random;

    SampleCampaign(LiveCampaign table, long seed) {
        this.table = table;
        random = new Random(seed);
        SampleCommands.party(random).forEach(add -> TableCommands.gm(table, add));
    }

    /** Tries one command of the rules, or a refund; returns whether it made an entry. */
    boolean move() {
        Operation operation = random.nextInt(12) == 0
                ? new Operation.Refund(1 + random.nextInt((int) table.version(User.GM)))
                : new Operation.Play(TableCommands.command(SampleCommands.any(random)));
        try {
            return table.run(Request.of(User.GM, operation).withSeed(random.nextLong()))
                    .ok();
        } catch (BadInput nonsense) {
            return false;
        }
    }
}
