package manawell.web.site;

import io.javalin.config.JavalinConfig;
import java.util.List;
import java.util.Map;

/** Styles, scripts and pictures. Their address changes with each start, so browsers may keep them for good. */
public final class Assets {
    /** The style sheets of every page, in order. */
    public static final List<String> STYLES =
            List.of("theme", "layout", "controls", "overlays", "gauge", "table", "caster", "home");

    private static final String ROOT = "/assets/" + Long.toString(System.currentTimeMillis(), 36);

    private Assets() {}

    public static String url(String file) {
        return ROOT + "/" + file;
    }

    public static void mount(JavalinConfig config) {
        config.staticFiles.add(files -> {
            files.hostedPath = ROOT;
            files.directory = "/manawell/web/assets";
            files.headers = Map.of("Cache-Control", "max-age=31536000, immutable");
        });
    }
}
