package manawell.importer.statblock;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import manawell.importer.sheet.CastsAs;
import manawell.importer.sheet.ClassNames;
import manawell.importer.sheet.Draft;
import manawell.spell.Game;

/** A stat block with one creature and her classes at the head: PF1's form, and that of 3.5 adventures. */
final class LineBlock {
    private static final Pattern NAME_END = Pattern.compile("\\(?\\bCR:? ?\\d|:|\\t");
    private static final Pattern CLASS = Pattern.compile(
            "(?i)(?<![a-z'’-])([a-z][a-z'’ -]{1,80}?(?: ?\\([^()]{1,80}\\))?) ?(\\d{1,2})(?= ?(?:[/;,(]|$))",
            Pattern.MULTILINE);
    private static final Pattern NOT_A_CLASS =
            Pattern.compile("(?i)(?:.* )?(?:CR|MR|XP|pg|page|level|hp|AC|age|tier|source.*)|source.*");
    private static final Pattern ALIGNMENT = Pattern.compile("(?m)(?:^|\\bAL )([LNC][GNE]|N)\\b");
    private static final Pattern HEAD_END = Pattern.compile(
            "(?m)\\bInit\\b|\\bHD \\d|^(?:[LNC][GNE]|N) [A-Z]|(?i:^AC\\b|^Defense|\\bStr:? \\d|Spells (?:Known|Prepared))");
    private static final Pattern PF1 =
            Pattern.compile("\\bCM[BD]\\b|\\bPerception\\b|concentration \\+|(?m:^XP \\d)|0 \\(at will\\)");

    private LineBlock() {}

    static Draft read(String block) {
        String title = block.lines().findFirst().orElse("");
        Matcher nameEnd = NAME_END.matcher(title);
        String name = nameEnd.find() ? title.substring(0, nameEnd.start()) : title;
        Draft draft = new Draft(name, PF1.matcher(block).find() ? Game.PF1 : Game.V35);
        draft.npc(true);
        Matcher headEnd = HEAD_END.matcher(block);
        int end = Math.min(headEnd.find() ? headEnd.start() : block.length(), 2000);
        List<PrintedList> lists = PrintedList.in(block);
        readClasses(draft, block.substring(Math.min(name.length(), end), end), lists);
        Matcher alignment = ALIGNMENT.matcher(block);
        draft.alignment(alignment.find() ? alignment.group(1) : "");
        Figures.read(draft, block, 0);
        Figures.readChoices(draft, block);
        if (!draft.hasCastingClass()) {
            readClasses(draft, name, List.of());
        }
        if (!draft.hasCastingClass()) {
            CastsAs.in(block).stream().findFirst().ifPresent(as -> draft.classNamed(as.className())
                    .addLevels(as.level()));
        }
        for (PrintedList list : lists) {
            boolean named = draft.hasClass(list.owner()) || ClassNames.inEitherGame(ClassNames.plain(list.owner()));
            list.addTo(draft, named ? list.owner() : "");
        }
        return draft;
    }

    private static void readClasses(Draft draft, String head, List<PrintedList> lists) {
        Matcher found = CLASS.matcher(head);
        while (found.find()) {
            if (!NOT_A_CLASS.matcher(found.group(1).strip()).matches()) {
                draft.classNamed(withoutRace(found.group(1), lists)).addLevels(Integer.parseInt(found.group(2)));
            }
        }
    }

    /** In "Female half-elf mystic theurge", the class is the longest ending that we know or that heads a spell list. */
    private static String withoutRace(String phrase, List<PrintedList> lists) {
        for (int start = 0; start >= 0; start = phrase.indexOf(' ', start + 1)) {
            String ending = phrase.substring(start).strip();
            String plain = ClassNames.plain(ending);
            if (ClassNames.isFamiliar(plain)
                    || (!plain.isEmpty()
                            && lists.stream().anyMatch(list -> ClassNames.plain(list.owner())
                                    .equals(plain)))) {
                return ending;
            }
        }
        return phrase;
    }
}
