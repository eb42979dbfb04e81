package manawell.table;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import manawell.campaign.Campaign;
import manawell.caster.Caster;
import manawell.clock.Time;
import manawell.event.Event;
import manawell.event.Happening;
import manawell.store.CampaignFile;
import manawell.store.Logged;
import manawell.view.PoolView;

/** Reads each pool's course over one day from the entries that stand. */
final class DayChart {
    /** A day with more moves than this is charted from its last ones. */
    private static final int MOVE_LIMIT = 300;

    private final long from;
    private final long until;
    private final Set<String> casters;
    private final Map<String, Long> added = new HashMap<>();
    private final Map<List<String>, List<PoolHistory.Point>> lines = new LinkedHashMap<>();

    private DayChart(long day, Set<String> casters) {
        from = (day - 1) * Time.DAY;
        until = from + Time.DAY;
        this.casters = casters;
    }

    static List<PoolHistory> of(CampaignFile file, Actor actor, long day) {
        Campaign now = Veil.seenBy(actor, file.now().campaign());
        if (day < 1 || day > Time.day(now.clock())) {
            return List.of();
        }
        DayChart chart = new DayChart(day, now.casters().keySet());
        List<Logged> moves = file.journal().standingBetween(chart.from, chart.until, MOVE_LIMIT);
        for (Logged move : moves) {
            if (move.number() == moves.get(0).number() || move.deed().clock() >= chart.until) {
                chart.mark(Veil.seenBy(actor, file.after(move.moved() - 1)));
            }
            for (Event event : move.deed().events()) {
                if (actor.gm() || !event.secret()) {
                    chart.mark(event);
                }
            }
        }
        if (now.clock() < chart.until) {
            chart.mark(now);
        }
        return chart.finished(Math.min(now.clock(), chart.until));
    }

    private void mark(Event event) {
        String caster = event.caster();
        if (caster == null) {
            return;
        }
        if (event.kind() == Happening.GAINED || event.kind() == Happening.LOST) {
            mark(caster, event.fact("pool").toString(), event.at(), event.number("left"), event.number("max"));
        } else if (event.kind() == Happening.ADDED) {
            added.put(caster, event.at());
        }
    }

    private void mark(Campaign campaign) {
        for (Caster caster : campaign.casters().values()) {
            for (PoolView pool : PoolView.of(campaign.figures(caster), caster.state())) {
                mark(caster.name(), pool.name(), campaign.clock(), pool.left(), pool.max());
            }
        }
    }

    private void mark(String caster, String pool, long at, int left, int max) {
        if (at >= until || !casters.contains(caster)) {
            return;
        }
        List<PoolHistory.Point> points = lines.computeIfAbsent(List.of(caster, pool), key -> new ArrayList<>());
        if (at < from) {
            points.clear();
        }
        Long joined = added.get(caster);
        if (points.isEmpty() && joined != null) {
            points.add(new PoolHistory.Point(joined, max, max));
        }
        PoolHistory.Point last = points.isEmpty() ? null : points.get(points.size() - 1);
        if (last == null || last.left() != left || last.max() != max) {
            points.add(new PoolHistory.Point(Math.max(at, from), left, max));
        }
    }

    private List<PoolHistory> finished(long end) {
        List<PoolHistory> all = new ArrayList<>();
        lines.forEach((key, points) -> {
            PoolHistory.Point last = points.get(points.size() - 1);
            if (last.at() < end) {
                points.add(new PoolHistory.Point(end, last.left(), last.max()));
            }
            all.add(new PoolHistory(key.get(0), key.get(1), points));
        });
        return all;
    }
}
