package manawell.browser.worker;

import manawell.browser.BrowserApp;
import manawell.browser.StorageTrouble;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSExportClasses;

/** The compiled program, as {@code worker.js} calls it. */
public final class Engine {
    private final BrowserApp app;

    @JSExport
    public Engine(boolean isLabsWorker) {
        app = new BrowserApp(new WorkerLab(isLabsWorker));
    }

    /** Where the compiler starts. */
    @JSExportClasses(Engine.class)
    public static final class Entry {
        private Entry() {}
    }

    @JSExport
    public void catchUp(String texts) {
        app.catchUp(texts);
    }

    @JSExport
    public void forget() {
        app.forget();
    }

    /** Answers a call, and gives the text that must be stored before the answer is shown. */
    @JSExport
    public String serve(Call call) {
        try {
            CallExchange http = new CallExchange(call);
            String changes = app.serve(http);
            http.finish();
            return changes;
        } catch (WorkerLab.Elsewhere e) {
            call.passToLab();
            return "";
        }
    }

    /** Answers a call anew, because storing failed with the browser's exception of that name. */
    @JSExport
    public void explainStorage(Call call, String exception) {
        explain(call, StorageTrouble.of(exception));
    }

    /** Answers a call that has ended with an error of the script, such as too deep a recursion. */
    @JSExport
    public void explainCrash(Call call, String error) {
        explain(call, new IllegalStateException(error));
    }

    private void explain(Call call, Exception failure) {
        CallExchange http = new CallExchange(call);
        app.explain(http, failure);
        http.finish();
    }
}
