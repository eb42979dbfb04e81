package manawell.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import manawell.store.CampaignStore;
import manawell.store.KeyValueStore;
import manawell.store.Row;
import manawell.store.StoreFailure;
import manawell.store.journal.JournalHome;
import manawell.store.sqlite.BackupFolder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What one home writes down makes another home the same. */
class JournalHomeTest {
    private final JournalHome home = new JournalHome();
    private final Campaigns campaigns = campaignsIn(home);

    private static Campaigns campaignsIn(JournalHome home) {
        return new Campaigns(home, BackupFolder.temporary());
    }

    private static JournalHome replayed(String journal) {
        JournalHome copy = new JournalHome();
        copy.replay(journal);
        return copy;
    }

    private static List<Object> record(JournalHome home, LiveCampaign table) {
        return List.of(
                home.open(table.id()).before(Long.MAX_VALUE, Integer.MAX_VALUE, false),
                TableCommands.state(table),
                table.nextUndo(User.GM).map(EntryView::number),
                table.nextRedo(User.GM).map(EntryView::number),
                new String(TableCommands.export(table), StandardCharsets.UTF_8).replaceFirst("\"saved\":[^,]*", ""));
    }

    @ParameterizedTest
    @CsvSource({"psionic-mana, 1", "spell-points, 2", "strain, 3"})
    void twoHomesThatTakeTurnsAgreeWithEachOtherAndWithAFreshOne(String rules, long seed) {
        LiveCampaign table = TableCommands.create(campaigns, "Keep", rules);
        // The random play seldom hits on a cast that can be refunded.
        TableCommands.add(table, "Mira", "wizard:9", "");
        TableCommands.gm(table, TableCommands.cast("Mira", 1));
        TableCommands.done(TableCommands.ask(table, User.GM, new Operation.Refund(table.version(User.GM))));
        SampleCampaign play = new SampleCampaign(table, seed);
        List<String> journal = new ArrayList<>(List.of(home.takeUnsaved()));
        JournalHome other = replayed(journal.get(0));
        LiveCampaign othersTable = campaignsIn(other).current();
        Random random = new Random(-seed);
        for (int i = 0; i < 300; i++) {
            play.move();
            journal.add(pass(home, other));
            while (random.nextInt(3) == 0) {
                TableCommands.ask(
                        othersTable, User.GM, random.nextBoolean() ? Operation.Plain.UNDO : Operation.Plain.REDO);
                journal.add(pass(other, home));
            }
        }

        JournalHome fresh = replayed(String.join("", journal));
        assertThat(record(other, othersTable)).isEqualTo(record(home, table));
        assertThat(record(fresh, campaignsIn(fresh).current())).isEqualTo(record(home, table));
        assertThat(fresh.takeUnsaved()).isEmpty();
        assertThat(TableCommands.log(table, User.GM))
                .extracting(EntryView::command)
                .contains("undo", "redo", "refund");
    }

    private static String pass(JournalHome from, JournalHome to) {
        String text = from.takeUnsaved();
        to.replay(text);
        return text;
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "~", "a\tb", "a\nin\t9\t\n", "\r", "100% + 1", "%7E", "Zoë’s 🔥", "\u2028\0", "null"})
    void anyTextComesBackAsItWas(String text) {
        CampaignStore store = home.draft();
        home.keep(store, "id" + text);
        store.setAbout(new CampaignStore.About(text, 7));
        store.keyValues().put(text, text, text);
        store.keyValues().put(text, "gone", text);
        store.keyValues().remove(text, "gone");
        store.append(
                new CampaignStore.LogRow(1, 1, text, text, 0, 0, null, 1, "{}"),
                "{}",
                List.of(new Row(Row.Kind.SPELL, text, null, null)));

        CampaignStore copy = replayed(home.takeUnsaved()).open("id" + text);
        assertThat(copy.about()).isEqualTo(store.about());
        assertThat(copy.keyValues().items(null)).containsExactly(new KeyValueStore.Item(text, text, text));
        assertThat(copy.before(2, 1, false)).isEqualTo(store.before(2, 1, false));
        assertThat(copy.writtenBy(1)).isEqualTo(store.writtenBy(1));
    }

    @Test
    void aFailedTransactionWritesNothingAndKeepsWhatCameBefore() {
        LiveCampaign table = TableCommands.create(campaigns, "Keep", "spell-points");
        TableCommands.add(table, "Mira", "wizard:5", "");
        CampaignStore store = home.open(table.id());
        List<Object> before = record(home, table);

        assertThatThrownBy(() -> store.write(() -> {
                    store.setAbout(new CampaignStore.About("Lost", 0));
                    store.keyValues().put("notes", "lost", "lost");
                    store.setStanding(2, false, 3);
                    store.clearLog();
                    throw new IllegalStateException("halfway");
                }))
                .hasMessage("halfway");

        JournalHome copy = replayed(home.takeUnsaved());
        assertThat(record(copy, campaignsIn(copy).current())).isEqualTo(before);
    }

    @Test
    void aNewerFormatIsRefused() {
        TableCommands.create(campaigns, "Keep", "spell-points");
        String newer = home.takeUnsaved().replace("in\t1\t", "in\t2\t");
        assertThatThrownBy(() -> replayed(newer))
                .isInstanceOf(StoreFailure.class)
                .hasMessageContaining("saved by a newer Manawell (format 2; this one reads 1)");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "in\t1\tid",
                "in\tone\tid\n",
                "about\tKeep\t0\n",
                "in\t1\tid\nsing\n",
                "in\t1\tid\nabout\tKeep\n",
                "in\t1\tid\nabout\t%zz\t0\n",
                "in\t1\tid\nentry\t1\t1\n",
                "in\t1\tid\nstanding\t5\tfalse\t6\n"
            })
    void aDamagedTextIsRefused(String text) {
        assertThatThrownBy(() -> replayed(text))
                .isInstanceOf(StoreFailure.class)
                .hasMessageContaining("this browser's storage is damaged");
    }
}
