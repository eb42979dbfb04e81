package manawell.web.log;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import manawell.campaign.Campaign;
import manawell.caster.Caster;
import manawell.clock.Time;
import manawell.table.PoolHistory;
import manawell.web.site.Visit;

/**
 * One pool's course over a day, as SVG paths in a box of {@link #WIDTH} by {@link #HEIGHT}.
 *
 * @param summary the same in words
 */
public record Course(String caster, String pool, boolean countsUp, String line, String area, String summary) {
    public static final int WIDTH = Time.DAY;
    public static final int HEIGHT = 100;

    private static final int MARGIN = 8;

    public static List<Course> of(Visit visit, long day) {
        Campaign campaign = visit.campaign();
        long dawn = (day - 1) * Time.DAY;
        long end = Math.min(campaign.clock(), dawn + Time.DAY);
        List<Course> courses = new ArrayList<>();
        for (PoolHistory history : visit.table().history(visit.actor(), day)) {
            Caster caster = campaign.casters().get(history.caster());
            if (caster != null && !history.points().isEmpty()) {
                boolean countsUp = campaign.figures(caster).pools().stream()
                        .anyMatch(plan -> plan.title().equals(history.pool())
                                && plan.rules().countsUp());
                courses.add(of(history, countsUp, dawn, end));
            }
        }
        return courses;
    }

    private static Course of(PoolHistory history, boolean countsUp, long dawn, long end) {
        List<PoolHistory.Point> points = history.points();
        int[] shown = points.stream()
                .mapToInt(point -> countsUp ? point.max() - point.left() : point.left())
                .toArray();
        int highest = Arrays.stream(shown).max().orElseThrow();
        int lowest = Arrays.stream(shown).min().orElseThrow();
        long top = Math.max(
                1,
                Math.max(
                        highest,
                        points.stream().mapToInt(PoolHistory.Point::max).max().orElseThrow()));

        long start = Math.max(0, points.get(0).at() - dawn);
        StringBuilder line = new StringBuilder();
        for (int i = 0; i < shown.length; i++) {
            long y = HEIGHT - MARGIN - (HEIGHT - 2L * MARGIN) * Math.max(0, shown[i]) / top;
            line.append(i == 0 ? "M" + start + " " + y : "H" + (points.get(i).at() - dawn) + "V" + y);
        }
        line.append('H').append(end - dawn);
        String summary = "from " + shown[0] + " to " + shown[shown.length - 1] + ", "
                + (countsUp ? "at most " + highest : "at least " + lowest);
        return new Course(
                history.caster(),
                history.pool(),
                countsUp,
                line.toString(),
                line + "V" + HEIGHT + "H" + start + "Z",
                summary);
    }
}
