package manawell.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import manawell.store.CampaignStore.About;
import manawell.store.CampaignStore.LogRow;
import manawell.store.CampaignStore.Version;
import manawell.store.KeyValueStore.Item;
import manawell.store.Row.Kind;
import manawell.store.journal.JournalHome;
import manawell.store.memory.MemoryHome;
import manawell.store.sqlite.CampaignFolder;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What every store must do. A new store gets one more nested class. */
class StoreContractTest {
    @Nested
    class InMemory extends Contract {
        @Override
        CampaignHome home(Path folder) {
            return new MemoryHome();
        }
    }

    @Nested
    class InAJournal extends Contract {
        @Override
        CampaignHome home(Path folder) {
            return new JournalHome();
        }
    }

    @Nested
    class InSqlite extends Contract {
        @Override
        CampaignHome home(Path folder) {
            return CampaignFolder.at(folder);
        }
    }

    abstract static class Contract {
        private static final long END = Long.MAX_VALUE;
        private static final LogRow START = new LogRow(1, 1, "", null, 0, 0, null, 1, "start");
        private static final LogRow PATS = new LogRow(2, 2, "Pat", "r", 30, 0, true, 2, "Pat's");
        private static final LogRow SECRET = new LogRow(3, 0, "", "r", 10, 0, true, 3, "secret");
        private static final LogRow REFUND = new LogRow(4, 3, "", null, 30, 2, true, 4, "refund");

        private CampaignHome home;
        private CampaignStore store;

        abstract CampaignHome home(Path folder);

        @BeforeEach
        void start(@TempDir Path folder) {
            home = home(folder);
            try (CampaignStore draft = home.draft()) {
                draft.append(START, "new", List.of(sheet("Zed", "1"), sheet("Ana", "2"), spell("zap", "3")));
                draft.append(PATS, "cast", List.of(sheet("Ana", "4"), spell("arc", "5")));
                draft.append(SECRET, "remove", List.of(sheet("Zed", null), spell("zap", null)));
                draft.append(REFUND, "refund", List.of(sheet("Zed", "6")));
                draft.setAbout(new About("Keep", 0));
                draft.keyValues().put("notes", "a", "1");
                home.keep(draft, "keep");
            }
            store = home.open("keep");
        }

        @AfterEach
        void stop() {
            store.close();
            home.close();
        }

        private static Row sheet(String name, String json) {
            return new Row(Kind.SHEET, name, json, null);
        }

        private static Row spell(String name, String json) {
            return new Row(Kind.SPELL, name, json, null);
        }

        private List<Row> changed(long since, long asOf) {
            return store.changed(since, asOf).stream()
                    .sorted(Comparator.comparing(Version::part))
                    .map(Version::row)
                    .toList();
        }

        private List<Object> everything() {
            return List.of(
                    store.about(),
                    store.keyValues().items(null),
                    store.before(END, 9, false),
                    store.before(END, 9, true),
                    changed(0, END),
                    store.names(Kind.SPELL, END),
                    store.removals(Kind.SHEET, 0),
                    store.isRefunded(2),
                    store.isRefunded(3),
                    store.byRequest("Pat", "r"),
                    store.byRequest("Sam", "s"));
        }

        @Test
        void onlyADraftThatIsKeptJoinsTheHome() {
            home.draft().close();
            assertThat(home.ids()).containsExactly("keep");
            assertThat(store.about()).isEqualTo(new About("Keep", 0));
            assertThat(store.isSound()).isTrue();
        }

        @Test
        void theHomeHasAChoiceAndTextsOfItsOwn() {
            assertThat(home.currentId()).isEmpty();
            home.exclusively(() -> home.choose("keep"));
            home.keyValues().put("notes", "a", "the home's");
            assertThat(home.currentId()).isEqualTo("keep");
            assertThat(home.keyValues().get("notes", "a")).contains("the home's");
            assertThat(store.keyValues().get("notes", "a")).contains("1");
        }

        @Test
        void entriesAreFoundByEitherNumberAndByRequest() {
            assertThat(store.before(END, 3, false)).containsExactly(REFUND, SECRET, PATS);
            assertThat(store.before(4, 9, true)).containsExactly(REFUND, PATS, START);
            assertThat(store.before(1, 9, false)).isEmpty();
            assertThat(store.asked(2)).isEqualTo("cast");
            assertThat(store.byRequest("Pat", "r")).contains(PATS);
            assertThat(store.byRequest("", "r")).contains(SECRET);
            assertThat(store.byRequest("Sam", "r")).isEmpty();
        }

        @Test
        void movesAreFoundByWhenTheyWereLastSetUpOrUndone() {
            assertThat(store.latest(null, true)).contains(REFUND);
            assertThat(store.latest("Pat", true)).contains(PATS);
            assertThat(store.latest(null, false)).isEmpty();
            assertThat(store.isRefunded(2)).isTrue();

            store.setStanding(4, false, 5);
            store.setStanding(2, true, 6);

            assertThat(store.latest(null, true).map(LogRow::number)).contains(2L);
            assertThat(store.latest(null, false).map(LogRow::moved)).contains(5L);
            assertThat(store.latest("Pat", false)).isEmpty();
            assertThat(store.isRefunded(2)).isFalse();
            assertThat(store.hasMoveSince(null, 3)).as("an undone move").isTrue();
            assertThat(store.hasMoveSince("Pat", 1)).isTrue();
            assertThat(store.hasMoveSince("Pat", 2)).as("a redo").isFalse();
        }

        @Test
        void standingMovesAreOrderedByTheClock() {
            assertThat(store.standing(0, END, 9, false))
                    .extracting(EntryLog.ActiveEntry::number)
                    .containsExactly(3L, 2L, 4L);
            assertThat(store.standing(0, END, 2, true))
                    .extracting(EntryLog.ActiveEntry::number)
                    .containsExactly(4L, 2L);
            assertThat(store.standing(10, 30, 9, true)).containsExactly(new EntryLog.ActiveEntry(3, 3, 10));
            store.setStanding(3, false, 5);
            assertThat(store.standing(10, 30, 9, true)).isEmpty();
        }

        @Test
        void everyVersionIsKeptAndAPartKeepsItsPlace() {
            assertThat(store.writtenBy(1)).containsExactly(sheet("Zed", "1"), sheet("Ana", "2"), spell("zap", "3"));
            assertThat(store.version(Kind.SHEET, "Zed", 2).map(Version::entry)).contains(1L);
            assertThat(store.version(Kind.SPELL, "arc", 1)).isEmpty();
            assertThat(store.version(Kind.SHEET, "zed", END)).isEmpty();
            assertThat(changed(0, END)).containsExactly(sheet("Zed", "6"), sheet("Ana", "4"));
            assertThat(changed(2, 3)).containsExactly(sheet("Zed", null));
            assertThat(store.removals(Kind.SHEET, 3)).extracting(Version::row).containsExactly(sheet("Zed", null));
            assertThat(store.removals(Kind.SHEET, 4)).isEmpty();
            assertThat(store.names(Kind.SPELL, 2)).containsExactly("arc", "zap");
            assertThat(store.names(Kind.SPELL, 3)).containsExactly("arc");
        }

        @Test
        void aTextThatIsChangedKeepsItsPlace() {
            KeyValueStore values = store.keyValues();
            values.put("links", "b", "2");
            values.put("notes", "c", "3");
            values.put("notes", "a", "'; --");
            assertThat(values.items("notes"))
                    .containsExactly(new Item("notes", "a", "'; --"), new Item("notes", "c", "3"));
            values.remove("notes", "a");
            assertThat(values.items(null)).extracting(Item::key).containsExactly("b", "c");
        }

        @Test
        void aFailedTransactionLeavesNothing() {
            List<Object> before = everything();
            LogRow sams = new LogRow(5, 4, "Sam", "s", 40, 3, true, 5, "Sam's");
            for (boolean clear : List.of(false, true)) {
                assertThatThrownBy(() -> store.write(() -> {
                            store.setStanding(4, false, 5);
                            if (clear) {
                                store.clearLog();
                            }
                            store.write(() -> {
                                store.append(
                                        sams, "", List.of(sheet("Bo", "7"), sheet("Ana", null), spell("ray", "8")));
                                return true;
                            });
                            store.setAbout(new About("Other", 1));
                            store.keyValues().put("notes", "b", "2");
                            store.keyValues().remove("notes", "a");
                            assertThat(store.before(END, 1, false)).containsExactly(sams);
                            throw new IllegalStateException("failed");
                        }))
                        .isInstanceOf(IllegalStateException.class);
                assertThat(everything()).isEqualTo(before);
            }
            store.append(sams, "", List.of(sheet("Cy", "7"), sheet("Bo", "8")));
            assertThat(changed(4, 5)).containsExactly(sheet("Cy", "7"), sheet("Bo", "8"));
        }

        @Test
        void aGameThatIsTakenOverReplacesAllButTheLinks() {
            try (CampaignStore other = home.draft()) {
                other.append(START, "new", List.of(sheet("Ana", "9"), sheet("Zed", "8")));
                other.keyValues().put("notes", "z", "0");
                other.keyValues().put("links", "revoked", "Sam");
                store.keyValues().put("links", "kept", "Pat");
                store.takeGameOf(other);
            }
            assertThat(store.before(END, 9, true)).containsExactly(START);
            assertThat(changed(0, END)).containsExactly(sheet("Ana", "9"), sheet("Zed", "8"));
            assertThat(store.byRequest("Pat", "r")).isEmpty();
            assertThat(store.isRefunded(2)).isFalse();
            assertThat(store.keyValues().items(null)).extracting(Item::key).containsExactly("kept", "z");
        }
    }
}
