package manawell.importer.herolab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import manawell.importer.sheet.ImportLimits;
import manawell.util.BadInput;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class XmlTest {
    @Test
    void joinsTheTextOfAnElementAndOfThoseBelowIt() {
        assertThat(content("a<![CDATA[<b>&amp;]]]><!-- no -->c<?no no?><i>d</i><![CDATA[e]]><![CDATA[f]]>g"))
                .isEqualTo("a<b>&amp;]cdefg");
        assertThat(content("&lt;&gt;&amp;&quot;&apos;&#233;&#xE9;&#x1F525;")).isEqualTo("<>&\"'éé🔥");
        assertThat(content("a\r\nb\rc<![CDATA[\r\n]]>&#13;")).isEqualTo("a\nb\nc\n\r");
    }

    @Test
    void normalisesAttributes() {
        Tag tag = Xml.parse("<a b=' 1\t2\r\n3\n 4' c=\"&#10;&amp;'&#x1F525;>\" x:d='5'/>");
        assertThat(tag.text("b")).isEqualTo(" 1 2 3  4");
        assertThat(tag.text("c")).isEqualTo("\n&'🔥>");
        assertThat(tag.text("x:d")).isEqualTo("5");
        assertThat(tag.text("e")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<?xml version='1.0' encoding='UTF-16'?>",
                "<?xml version='1.0' encoding='ISO-8859-1' standalone='yes'?>",
                "<?xml version='1.0' encoding='8859_1:1987'?>\n<!-- <!DOCTYPE a> -->\n",
                "<?xml version=\"1.1\"?>",
                "<?xml version='1.0'?>\n<?xml-stylesheet type='text/xsl' href='sheet.xsl'?>\n"
            })
    void passesOverWhatStandsAroundTheRoot(String prolog) {
        assertThat(Xml.parse(prolog + "<a b='é—'/>\n<!-- end -->\n").text("b")).isEqualTo("é—");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<b></c></a>",
                "</b>",
                "&nbsp;</a>",
                "salt & iron</a>",
                "&#0;</a>",
                "\u0001</a>",
                "<b c='&nbsp;'/></a>",
                "<b c='1' c='2'/></a>",
                "<b c=1/></a>",
                "</a>x",
                "</a><a/>"
            })
    void namesTheLineThatIsDamaged(String second) {
        for (String lineBreak : new String[] {"\n", "\r\n", "\r"}) {
            assertRefused("<a>" + lineBreak + second, "at line 2: it is damaged there, near ");
        }
    }

    @Test
    void quotesWhatIsNearTheFault() {
        assertRefused(
                "<a>\n<description>Two spell slots</descriptoin><spellschool/>\n</a>",
                "the XML cannot be read at line 2: it is damaged there, near on>Two spell slots</descriptoin><spellsc;"
                        + " export the character again");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "<b", "<b c='1", "text", "&am", "<!-- c", "<![CDATA[c", "</a", "</a><", "</a><!-- c"})
    void namesTheLineThatStopsShort(String second) {
        assertRefused("<a>\n" + second, "at line 2: it stops short there");
    }

    @Test
    void refusesADocumentType() {
        assertRefused("<?xml version='1.0'?>\n<!-- c -->\n<!DOCTYPE a SYSTEM 'a.dtd'><a/>", "it has a DOCTYPE");
        assertRefused("<a/><!DOCTYPE a>", "it has a DOCTYPE");
    }

    @Test
    void limitsNestingAndAttributes() {
        String deepest = "<a>".repeat(ImportLimits.NESTING) + "</a>".repeat(ImportLimits.NESTING);
        assertThat(Xml.parse(deepest).at("a", "*")).hasSize(1);
        assertRefused("<a>" + deepest + "</a>", "nests deeper than the limit of 100");
        String attributes =
                IntStream.range(0, 1000).mapToObj(i -> " b" + i + "='>'").collect(Collectors.joining());
        assertThat(Xml.parse("<a" + attributes + ">" + attributes + "</a>").attributes())
                .hasSize(1000);
        assertRefused("<a" + attributes + " c=''/>", "at line 1: it is damaged there");
    }

    private static String content(String inside) {
        return Xml.parse("<a>before<b>" + inside + "</b>after</a>").content("b");
    }

    private static void assertRefused(String xml, String cause) {
        assertThatThrownBy(() -> Xml.parse(xml)).isInstanceOf(BadInput.class).hasMessageContaining(cause);
    }
}
