package manawell.importer.herolab;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import manawell.importer.sheet.Limits;
import manawell.importer.sheet.Text;
import manawell.input.BadInput;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** An element of an XML file. */
record Tag(Element element) {

    /** The root. A document type is refused, so nothing external is ever loaded and no entity expands. */
    static Tag parse(byte[] xml) {
        Limits.checkSize("the XML", xml.length, Limits.CHARACTER_BYTES);
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            factory.setAttribute("jdk.xml.maxElementDepth", String.valueOf(Limits.NESTING));
            DocumentBuilder builder = factory.newDocumentBuilder();
            builder.setErrorHandler(new DefaultHandler());
            return new Tag(builder.parse(new ByteArrayInputStream(xml)).getDocumentElement());
        } catch (SAXParseException e) {
            throw new BadInput("the XML cannot be read at line " + e.getLineNumber() + ": "
                    + cause(Text.tidy(String.valueOf(e.getMessage()))));
        } catch (SAXException | IOException e) {
            throw new BadInput("the XML cannot be read: " + e.getMessage());
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static String cause(String message) {
        if (message.contains("maxElementDepth")) {
            return "it nests deeper than the limit of " + Limits.NESTING;
        }
        return message.contains("disallow-doctype-decl") ? "it has a DOCTYPE, which no Hero Lab export has" : message;
    }

    String name() {
        return element.getTagName();
    }

    String text(String attribute) {
        return element.getAttribute(attribute);
    }

    OptionalInt number(String attribute) {
        return Text.number(text(attribute));
    }

    /** The elements reached by these names, one step down for each; "*" is any name. */
    List<Tag> at(String... path) {
        List<Tag> reached = List.of(this);
        for (String step : path) {
            List<Tag> below = new ArrayList<>();
            for (Tag tag : reached) {
                for (Node node = tag.element.getFirstChild(); node != null; node = node.getNextSibling()) {
                    if (node instanceof Element child && (step.equals("*") || step.equals(child.getTagName()))) {
                        below.add(new Tag(child));
                    }
                }
            }
            reached = below;
        }
        return reached;
    }

    String content(String child) {
        return at(child).stream()
                .findFirst()
                .map(tag -> tag.element.getTextContent())
                .orElse("");
    }
}
