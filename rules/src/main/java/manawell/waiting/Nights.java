package manawell.waiting;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import manawell.clock.Activity;
import manawell.clock.Rest;
import manawell.clock.Time;
import manawell.command.ClockCommand;
import manawell.event.Reason;
import manawell.figures.Actor;
import manawell.input.BadInput;
import manawell.world.Scene;
import org.jspecify.annotations.Nullable;

/** What a party does most: idle until bedtime, sleep with or without watches, and prepare. */
public final class Nights {
    private static final int BEDTIME = 22 * Time.HOUR;
    private static final int RISING = 6 * Time.HOUR;

    private final Scene scene;
    private final Map<Actor, Integer> watches = new LinkedHashMap<>();
    private long stop = Long.MAX_VALUE;

    private Nights(Scene scene) {
        this.scene = scene;
    }

    public static void spend(Scene scene, ClockCommand.Night command) {
        int days = BadInput.inRange(
                "the number of days", Objects.requireNonNullElse(command.days(), 1), 1, Time.MOST_DAYS);
        String until = command.until();
        Integer stopAt = until == null ? null : Time.parseTimeOfDay(until);
        Nights nights = new Nights(scene);
        command.watch()
                .forEach((name, time) -> nights.watches.put(
                        scene.actor(name), BadInput.inRange("a watch, in rounds,", Time.parse(time), 1, Time.DAY / 2)));
        long start = nights.now();
        for (int day = 1; day <= days; day++) {
            nights.night(command.resume() && day == 1, day == days ? stopAt : null);
            Digest.shorten(scene.events());
        }
        Waiting.finish(scene, nights.now() - start);
        if (stopAt == null) {
            scene.everyone().forEach(actor -> Waiting.explain(scene, actor, Activity.SLEEP));
        }
    }

    private long now() {
        return scene.journal().now();
    }

    private void night(boolean resume, @Nullable Integer stopAt) {
        int time = Time.ofDay(now());
        int evening = resume || time >= BEDTIME || time < RISING ? 0 : BEDTIME - time;
        if (stopAt != null) {
            // The hour meant is the one in this night, or else one that comes before bedtime.
            int afterBedtime = Time.until(now() + evening, stopAt);
            stop = now() + (afterBedtime <= Time.DAY / 2 ? evening + afterBedtime : Time.until(now(), stopAt));
            if (stop > now() + evening + Time.DAY / 2) {
                throw scene.journal().refusal(Reason.NOT_TONIGHT, Time.DAY / 2);
            }
        }
        pass(evening, Activity.IDLE, null);
        if (!resume) {
            scene.everyone()
                    .forEach(actor -> actor.turn().set(actor.turn().rest().atBedtime()));
        }
        sleep(resume ? now() : now() + Rest.NIGHT);
        if (stopAt == null) {
            pass(Time.HOUR, Activity.PREPARE, null);
        } else {
            pass((int) (stop - now()), Activity.SLEEP, null);
        }
    }

    /** Watches are stood in turn from bedtime, but the last of several is stood at the end, where it breaks no rest. */
    private void sleep(long earliestRising) {
        List<Actor> watchers = new ArrayList<>(watches.keySet());
        Actor last = watchers.size() > 1 ? watchers.remove(watchers.size() - 1) : null;
        int lastWatch = last == null ? 0 : watches.getOrDefault(last, 0);
        watchers.forEach(watcher -> pass(watches.getOrDefault(watcher, 0), Activity.SLEEP, watcher));
        int needed = (int) (earliestRising - now()) - lastWatch;
        for (Actor actor : scene.everyone()) {
            Rest rest = actor.turn().rest();
            int owed = rest.nightDone() ? 0 : rest.untilNight();
            needed = Math.max(needed, actor.equals(last) ? owed : owed - lastWatch);
        }
        pass(needed, Activity.SLEEP, null);
        pass(lastWatch, Activity.SLEEP, last);
    }

    private void pass(int rounds, Activity activity, @Nullable Actor watcher) {
        int allowed = (int) Math.min(rounds, stop - now());
        if (allowed > 0) {
            Waiting.pass(scene, actor -> actor.equals(watcher) ? Activity.IDLE : activity, allowed);
        }
    }
}
