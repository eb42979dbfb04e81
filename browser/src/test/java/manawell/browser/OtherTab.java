package manawell.browser;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import manawell.store.CampaignHome;
import manawell.store.CampaignStore;
import manawell.store.KeyValueStore;
import manawell.store.journal.JournalHome;
import manawell.util.Resources;

/** A test's own campaigns, which share a browser's journal as one more tab would. */
final class OtherTab {
    private static final String READ =
            """
            async () => {
              let texts = "";
              await (await import("/journal.js")).transact((text) => (texts += text));
              return texts;
            }""";

    private static final String ADD =
            """
            async (text) => {
              const overtaken = () => { throw new Error("a page stored something in the middle of the test's command"); };
              await (await import("/journal.js")).transact(overtaken, () => text);
              new BroadcastChannel("manawell").postMessage(null);
            }""";

    private final JournalHome journal = new JournalHome();

    /** What was written before there was a browser. */
    private final List<String> early = new ArrayList<>();

    private Page tab;
    private int depth;

    CampaignHome home() {
        return inStep(CampaignHome.class, journal);
    }

    void openIn(BrowserContext browser, StaticHost host) {
        host.upload("/tab.html", "<!DOCTYPE html><link rel=icon href=data:,>");
        host.upload("/journal.js", Resources.text(BrowserApp.class, "worker/journal.js"));
        tab = browser.newPage();
        tab.navigate(host.origin() + "/tab.html");
        early.forEach(this::store);
    }

    /** Adds a text to the browser's journal as it is. */
    void store(String text) {
        if (tab == null) {
            early.add(text);
        } else {
            tab.evaluate(ADD, text);
        }
    }

    /** Takes in, and gives, the texts that the browser has stored since this tab last read or wrote. */
    String readOn() {
        String texts = (String) tab.evaluate(READ);
        journal.replay(texts);
        return texts;
    }

    /** Has each call read the journal first, and store its changes afterwards. */
    private <T> T inStep(Class<T> type, Object target) {
        return type.cast(
                Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, (proxy, method, given) -> {
                    Object result = method.getName().equals("close") ? null : call(target, method, given);
                    return switch (method.getName()) {
                        case "open" -> inStep(CampaignStore.class, result);
                        case "keyValues" -> inStep(KeyValueStore.class, result);
                        default -> result;
                    };
                }));
    }

    private Object call(Object target, Method method, Object[] given) throws Throwable {
        if (depth == 0 && tab != null) {
            readOn();
        }
        depth++;
        try {
            return method.invoke(target, given);
        } catch (InvocationTargetException e) {
            throw e.getCause();
        } finally {
            depth--;
            String changes = depth == 0 ? journal.takeUnsaved() : "";
            if (!changes.isEmpty()) {
                store(changes);
            }
        }
    }
}
