package manawell.importer.herolab;

import java.io.EOFException;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import manawell.importer.sheet.ImportLimits;
import manawell.importer.sheet.Text;
import manawell.util.BadInput;
import org.codehaus.plexus.util.xml.pull.MXParser;
import org.codehaus.plexus.util.xml.pull.XmlPullParser;
import org.codehaus.plexus.util.xml.pull.XmlPullParserException;

/** Reads XML into tags, with a parser that needs nothing of the JDK's own XML and so also runs in a browser. */
final class Xml {
    /** How many letters on either side of a fault are quoted. */
    private static final int SHOWN = 20;

    /** The parser compares each attribute of a tag with every other. */
    private static final int MOST_ATTRIBUTES = 1000;

    private static final Pattern DECLARATION = Pattern.compile(
            "(<\\?xml\\s+version\\s*=\\s*[\"']1\\.)[01]([\"'])(\\s+encoding\\s*=\\s*[\"'][^\"'<>]*[\"']|)");

    private final String xml;
    private final MXParser parser = new MXParser();

    /** The text of all elements in the file's order, of which each element has one stretch. */
    private final StringBuilder text = new StringBuilder();

    private Xml(String xml) {
        // XML reads every line break as a line feed, and the parser counts only those as lines.
        this.xml = xml.replace("\r\n", "\n").replace('\r', '\n');
    }

    /** The root. A document type is refused, so nothing external is ever loaded and no entity expands. */
    static Tag parse(String xml) {
        ImportLimits.checkCount(
                "tags", (int) xml.chars().filter(letter -> letter == '<').count(), ImportLimits.VALUES);
        return new Xml(xml).root();
    }

    private Tag root() {
        checkLetters();
        checkAttributeCounts();
        try {
            parser.setInput(new StringReader(acceptable(xml)));
            skipTo(XmlPullParser.START_TAG);
            Tag root = element();
            skipTo(XmlPullParser.END_DOCUMENT);
            // The parser overlooks markup that begins after the root and is cut short.
            if (!xml.stripTrailing().endsWith(">")) {
                throw stopsShort();
            }
            return root;
        } catch (XmlPullParserException e) {
            throw e.getCause() instanceof EOFException ? stopsShort() : damaged(placeOf(e));
        } catch (IOException endOfText) {
            throw stopsShort();
        }
    }

    /**
     * Rewrites what the parser would refuse though it bears on nothing: version 1.1, an odd name of an encoding, and an
     * instruction such as xml-stylesheet. Every other letter keeps its place.
     */
    private static String acceptable(String xml) {
        Matcher declared = DECLARATION.matcher(xml);
        String plain = declared.lookingAt()
                ? declared.group(1) + "0" + declared.group(2)
                        + declared.group(3).replaceAll("\\S", " ") + xml.substring(declared.end())
                : xml;
        return plain.replace("<?xml-", "<?any-");
    }

    /** The parser lets through the letters that XML forbids, such as control codes. */
    private void checkLetters() {
        for (int at = 0; at < xml.length(); at++) {
            char letter = xml.charAt(at);
            if ((letter < ' ' && letter != '\n' && letter != '\t') || letter >= 0xFFFE) {
                throw damaged(at);
            }
        }
    }

    /** Counts the quoted values of each tag before the parser spends its time on them. */
    private void checkAttributeCounts() {
        boolean inTag = false;
        char quote = 0;
        int values = 0;
        for (int at = 0; at < xml.length(); at++) {
            char letter = xml.charAt(at);
            if (letter == '<') {
                inTag = !xml.startsWith("<!", at);
                quote = 0;
                values = 0;
            } else if (letter == quote) {
                quote = 0;
            } else if (quote == 0 && letter == '>') {
                inTag = false;
            } else if (quote == 0 && inTag && (letter == '"' || letter == '\'')) {
                quote = letter;
                if (++values > MOST_ATTRIBUTES) {
                    throw damaged(at);
                }
            }
        }
    }

    private void skipTo(int wanted) throws XmlPullParserException, IOException {
        for (int token = parser.nextToken(); token != wanted; token = parser.nextToken()) {
            if (token == XmlPullParser.DOCDECL) {
                throw new BadInput("the XML cannot be read: it has a DOCTYPE, which no Hero Lab export has");
            }
        }
    }

    /** Reads from the start tag that the parser is on to its end tag. */
    private Tag element() throws XmlPullParserException, IOException {
        if (parser.getDepth() > ImportLimits.NESTING) {
            throw new BadInput("the XML nests deeper than the limit of " + ImportLimits.NESTING);
        }
        String name = parser.getName();
        Map<String, String> attributes = new HashMap<>();
        for (int i = 0; i < parser.getAttributeCount(); i++) {
            attributes.put(parser.getAttributeName(i), parser.getAttributeValue(i));
        }
        List<Tag> children = new ArrayList<>();
        int start = text.length();
        for (int token = parser.nextToken(); token != XmlPullParser.END_TAG; token = parser.nextToken()) {
            if (token == XmlPullParser.START_TAG) {
                children.add(element());
            } else if (token == XmlPullParser.ENTITY_REF && parser.getText() == null) {
                throw damaged(reached());
            } else if (token == XmlPullParser.TEXT
                    || token == XmlPullParser.CDSECT
                    || token == XmlPullParser.ENTITY_REF) {
                text.append(parser.getText());
            }
        }
        int end = text.length();
        return new Tag(name, attributes, children, () -> text.substring(start, end));
    }

    /** How many letters the parser has read. */
    private int reached() {
        int lineStart = 0;
        for (int line = 1; line < parser.getLineNumber(); line++) {
            lineStart = xml.indexOf('\n', lineStart) + 1;
        }
        return lineStart + parser.getColumnNumber() - 1;
    }

    /** The parser stops after the letter at fault, or after the whole name of a wrong end tag. */
    private int placeOf(XmlPullParserException failure) {
        int last = Math.max(0, reached() - 1);
        String message = String.valueOf(failure.getMessage());
        if (message.startsWith("end tag name")) {
            return xml.lastIndexOf("</", last - 1) + 2;
        }
        return message.startsWith("<?xml") || message.startsWith("could not resolve") ? reached() : last;
    }

    private BadInput stopsShort() {
        return complaint(xml.length(), "it stops short there");
    }

    private BadInput damaged(int at) {
        int from = Math.max(at - SHOWN, xml.lastIndexOf('\n', at - 1) + 1);
        String after = xml.substring(at, Math.min(xml.length(), at + SHOWN)).split("\n", 2)[0];
        return complaint(at, "it is damaged there, near " + Text.tidy(xml.substring(from, at) + after));
    }

    private BadInput complaint(int at, String cause) {
        long line = 1 + xml.chars().limit(at).filter(letter -> letter == '\n').count();
        return new BadInput("the XML cannot be read at line " + line + ": " + cause + "; export the character again");
    }
}
