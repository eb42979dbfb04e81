package manawell.importer.foundry;

import java.util.Arrays;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import manawell.importer.sheet.Text;

/** An actor or one of its items. Its figures are under "system", or "data" in older files. */
record Item(String name, String type, Node data) {
    private static final Pattern MARKUP =
            Pattern.compile("<[^<>]{0,500}>|@\\w{1,20}\\[[^\\[\\]]{0,200}\\]|[{}]|&nbsp;");
    private static final Pattern BREAK = Pattern.compile("</p>|<br ?/?>|</div>|</li>");

    static Item of(Node node) {
        return new Item(
                node.path("name").text(),
                node.path("type").text(),
                node.has("system") ? node.path("system") : node.path("data"));
    }

    String text(String pointer) {
        assert ActorJson.keeps(pointer) : pointer;
        return data.at(pointer).text();
    }

    /** The first of these that holds a number. */
    OptionalInt number(String... pointers) {
        return Arrays.stream(pointers)
                .flatMapToInt(pointer -> Text.number(text(pointer)).stream())
                .findFirst();
    }

    boolean is(String pointer) {
        return text(pointer).equals("true");
    }

    /** Rich text as plain lines. */
    String prose(String pointer) {
        return plain(text(pointer));
    }

    static String plain(String html) {
        String lines = BREAK.matcher(html).replaceAll("\n");
        return MARKUP.matcher(lines).replaceAll(" ").replaceAll("[ \\t]+", " ");
    }

    Item part(String partName, Node node) {
        return new Item(partName, type, node);
    }
}
