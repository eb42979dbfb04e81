package manawell.importer.pcgen;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import manawell.importer.sheet.Text;

/** A line of a PCGen file: {@code TAG:value|TAG:value|TAG:[...]}. */
record PcgLine(String tag, String value, List<PcgLine> parts) {

    static PcgLine parse(String line) {
        List<PcgLine> parts = new ArrayList<>();
        int depth = 0;
        int start = 0;
        for (int i = 0; i <= line.length(); i++) {
            if (i == line.length() || (depth == 0 && line.charAt(i) == '|')) {
                String part = line.substring(start, i);
                int colon = part.indexOf(':');
                parts.add(new PcgLine(
                        part.substring(0, Math.max(0, colon)).strip(),
                        part.substring(colon + 1).strip(),
                        List.of()));
                start = i + 1;
            } else if (line.charAt(i) == '[') {
                depth++;
            } else if (line.charAt(i) == ']') {
                depth = Math.max(0, depth - 1);
            }
        }
        return new PcgLine(parts.get(0).tag(), parts.get(0).value(), parts.subList(1, parts.size()));
    }

    /** The line's own value, unescaped. */
    String text() {
        return value.replace("&colon;", ":")
                .replace("&pipe;", "|")
                .replace("&lbracket;", "[")
                .replace("&rbracket;", "]")
                .replace("&comma;", ",")
                .replace("&nl;", " ")
                .replace("&amp;", "&");
    }

    /** The first part with this tag; empty if there is none. */
    String text(String partTag) {
        return all(partTag).findFirst().map(PcgLine::text).orElse("");
    }

    int number(String partTag, int otherwise) {
        return Text.number(text(partTag)).orElse(otherwise);
    }

    /** What stands under a tag inside any bracketed part: the feats of a FEATLIST, say. */
    List<String> nested(String partTag, String innerTag) {
        return all(partTag)
                .filter(part -> part.value.startsWith("[") && part.value.endsWith("]"))
                .flatMap(part -> parse("|" + part.value.substring(1, part.value.length() - 1))
                        .all(innerTag))
                .map(PcgLine::text)
                .toList();
    }

    private Stream<PcgLine> all(String partTag) {
        return parts.stream().filter(part -> part.tag.equals(partTag));
    }
}
