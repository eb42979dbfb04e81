package manawell.web.lab;

import java.io.IOException;
import java.util.function.Function;
import manawell.lab.Workers;

/** Works out the lab's questions, one at a time, somewhere that holds up nobody at the table. */
public interface LabRunner {
    /** Hears how far the work has come, in percent. It throws if nobody is listening any more. */
    interface Listener {
        void progress(int percent) throws IOException;
    }

    /** Waits for some work, and cancels it if the listener leaves. */
    <T> T run(Function<Workers, T> work, Listener listener) throws IOException;
}
