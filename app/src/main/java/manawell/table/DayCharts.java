package manawell.table;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import manawell.campaign.Campaign;
import manawell.caster.Caster;
import manawell.clock.Time;
import manawell.event.Event;
import manawell.event.Happening;
import manawell.store.CampaignFile;
import manawell.store.Deed;
import manawell.store.Journal;
import manawell.store.Snapshot;
import manawell.view.PoolView;
import org.jspecify.annotations.Nullable;

/** Reads each pool's course over one day from the entries that stand. */
final class DayCharts {
    /** A day with more moves than this is charted from its last ones. */
    private static final int MOVE_LIMIT = 1000;

    private final CampaignFile file;

    // Open pages ask again after every change, and entries never change, so the last chart's readings are kept.
    private Map<Long, List<Mark>> moves = Map.of();
    private Map<Long, List<Mark>> states = Map.of();

    /** A pool's level at a moment; with no pool, the caster's joining. */
    private record Mark(String caster, @Nullable String pool, long at, int left, int max, boolean secret) {}

    DayCharts(CampaignFile file) {
        this.file = file;
    }

    List<PoolHistory> of(Actor actor, long day) {
        Snapshot now = file.now();
        Campaign seen = Veil.seenBy(actor, now.campaign());
        if (day < 1 || day > Time.day(seen.clock())) {
            return List.of();
        }
        long from = (day - 1) * Time.DAY;
        long until = from + Time.DAY;
        Map<String, Course> courses = new LinkedHashMap<>();
        seen.casters().keySet().forEach(caster -> courses.put(caster, new Course(from)));
        for (Mark mark : marks(now, from, until)) {
            Course course = courses.get(mark.caster());
            if (course != null && mark.at() < until && (actor.gm() || !mark.secret())) {
                course.add(mark);
            }
        }
        List<PoolHistory> all = new ArrayList<>();
        courses.forEach((caster, course) -> course.finish(caster, Math.min(seen.clock(), until), all));
        return all;
    }

    private synchronized List<Mark> marks(Snapshot now, long from, long until) {
        Map<Long, List<Mark>> readMoves = new HashMap<>();
        Map<Long, List<Mark>> readStates = new HashMap<>();
        List<Mark> marks = new ArrayList<>();
        for (Journal.Stand move : file.journal().standingBetween(from, until, MOVE_LIMIT)) {
            if (readMoves.isEmpty() || move.clock() >= until) {
                marks.addAll(recall(states, readStates, move.moved() - 1, entry -> marksOf(file.after(entry))));
            }
            marks.addAll(recall(
                    moves,
                    readMoves,
                    move.number(),
                    entry -> marksOf(file.journal().get(entry).deed())));
        }
        marks.addAll(recall(states, readStates, now.entry(), entry -> marksOf(now.campaign())));
        moves = readMoves;
        states = readStates;
        return marks;
    }

    private static List<Mark> recall(
            Map<Long, List<Mark>> kept, Map<Long, List<Mark>> keep, long entry, Function<Long, List<Mark>> read) {
        List<Mark> marks = kept.get(entry);
        return keep.computeIfAbsent(entry, marks == null ? read : same -> marks);
    }

    private static List<Mark> marksOf(Deed deed) {
        List<Mark> marks = new ArrayList<>();
        for (Event event : deed.events()) {
            String caster = event.caster();
            if (caster != null && (event.kind() == Happening.GAINED || event.kind() == Happening.LOST)) {
                String pool = event.fact("pool").toString();
                marks.add(
                        new Mark(caster, pool, event.at(), event.number("left"), event.number("max"), event.secret()));
            } else if (caster != null && event.kind() == Happening.ADDED) {
                marks.add(new Mark(caster, null, event.at(), 0, 0, event.secret()));
            }
        }
        return marks;
    }

    private static List<Mark> marksOf(Campaign campaign) {
        List<Mark> marks = new ArrayList<>();
        for (Caster caster : campaign.casters().values()) {
            for (PoolView pool : PoolView.of(campaign.figures(caster), caster.state())) {
                marks.add(new Mark(
                        caster.name(),
                        pool.name(),
                        campaign.clock(),
                        pool.left(),
                        pool.max(),
                        caster.sheet().npc()));
            }
        }
        return marks;
    }

    /** One caster's lines. */
    private static final class Course {
        private final long from;
        private final Map<String, List<PoolHistory.Point>> lines = new LinkedHashMap<>();
        private @Nullable Long joined;

        Course(long from) {
            this.from = from;
        }

        void add(Mark mark) {
            if (mark.pool() == null) {
                lines.clear();
                joined = mark.at();
                return;
            }
            List<PoolHistory.Point> points = lines.computeIfAbsent(mark.pool(), pool -> new ArrayList<>());
            if (mark.at() < from) {
                points.clear();
            } else if (points.isEmpty() && joined != null) {
                points.add(new PoolHistory.Point(joined, mark.max(), mark.max()));
            }
            PoolHistory.Point last = points.isEmpty() ? null : points.get(points.size() - 1);
            if (last == null || last.left() != mark.left() || last.max() != mark.max()) {
                points.add(new PoolHistory.Point(Math.max(mark.at(), from), mark.left(), mark.max()));
            }
        }

        void finish(String caster, long end, List<PoolHistory> all) {
            lines.forEach((pool, points) -> {
                PoolHistory.Point last = points.get(points.size() - 1);
                if (last.at() < end) {
                    points.add(new PoolHistory.Point(end, last.left(), last.max()));
                }
                all.add(new PoolHistory(caster, pool, points));
            });
        }
    }
}
