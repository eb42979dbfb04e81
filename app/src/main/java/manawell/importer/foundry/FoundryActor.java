package manawell.importer.foundry;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import manawell.importer.sheet.CastsAs;
import manawell.importer.sheet.ClassDraft;
import manawell.importer.sheet.ClassNames;
import manawell.importer.sheet.DailyUse;
import manawell.importer.sheet.Draft;
import manawell.importer.sheet.ImportLimits;
import manawell.importer.sheet.ImportedCaster.Doubt;
import manawell.importer.sheet.ListedSpell;
import manawell.importer.sheet.Text;
import manawell.spell.Ability;
import manawell.spell.Game;
import manawell.spell.School;
import manawell.spell.SpellNames;
import manawell.state.SheetFigure;
import manawell.util.BadInput;
import manawell.util.Keywords;

/** An actor exported from Foundry's D35E or pf1 system. */
public final class FoundryActor {
    private static final Pattern OPPOSITION = Pattern.compile("(?i)(?:Opposition|Prohibited) Schools?[^\\n.]{1,100}");

    private static final Map<SheetFigure, String> D35E_TOTALS = Map.of(
            SheetFigure.FORT, "/attributes/savingThrows/fort/total",
            SheetFigure.REFLEX, "/attributes/savingThrows/ref/total",
            SheetFigure.WILL, "/attributes/savingThrows/will/total",
            SheetFigure.HP, "/attributes/hp/max");

    private final Item actor;
    private final List<Item> items;
    private final boolean d35e;
    private final Draft draft;
    private final Map<String, String> classByTag = new HashMap<>();
    private final Map<String, Integer> levelByTag = new HashMap<>();

    private FoundryActor(Node root) {
        actor = Item.of(root);
        items = root.path("items").children().stream().map(Item::of).toList();
        String system = Stream.of("/_stats/systemId", "/flags/exportSource/system")
                .map(pointer -> root.at(pointer).text())
                .filter(id -> !id.isEmpty())
                .findFirst()
                .orElse("");
        if (!List.of("", "pf1", "D35E").contains(system)) {
            throw new BadInput(
                    "this actor is from Foundry's " + system + " system; only D35E and pf1 actors can be read");
        }
        d35e = system.isEmpty()
                ? root.path("flags").has("D35E")
                        || actor.data().path("skills").has("spt")
                        || !actor.data()
                                .at("/attributes/spells/spellbooks/primary/bonusPrestigeCl")
                                .isMissing()
                : system.equals("D35E");
        draft = new Draft(actor.name(), d35e ? Game.V35 : Game.PF1);
    }

    /** The one actor in a JSON text, or each of a list of them. */
    public static List<Draft> readAll(String json) {
        Node root = ActorJson.parse(json);
        List<Node> actors = (root.isArray() ? root.children().stream() : Stream.of(root))
                .filter(FoundryActor::recognises)
                .toList();
        if (actors.isEmpty()) {
            throw new BadInput("the JSON is neither a Foundry actor nor a campaign export");
        }
        ImportLimits.checkCount("characters", actors.size(), ImportLimits.CHARACTERS);
        return actors.stream().map(FoundryActor::read).toList();
    }

    private static boolean recognises(Node root) {
        return root.path("items").isArray() && Item.of(root).data().isObject();
    }

    private static Draft read(Node root) {
        FoundryActor reader = new FoundryActor(root);
        reader.readFigures();
        reader.readClasses();
        reader.readSpells();
        return reader.draft;
    }

    private void readFigures() {
        draft.npc(actor.type().equals("npc"));
        draft.listsSpellsAhead();
        draft.alignment(actor.text("/details/alignment"));
        for (Ability ability : Ability.values()) {
            String at = "/abilities/" + Keywords.of(ability);
            if (d35e) {
                int drained = actor.number(at + "/value").orElse(0)
                        - Math.abs(actor.number(at + "/drain").orElse(0));
                draft.score(ability, actor.number(at + "/total").orElse(drained));
            } else {
                ScoreModifiers.read(draft, actor, items, ability);
            }
        }
        if (d35e) {
            D35E_TOTALS.forEach(
                    (figure, pointer) -> actor.number(pointer).ifPresent(total -> draft.figure(figure, total)));
        }
        ofType("feat").forEach(feat -> draft.features().add(feat.name()));
        OPPOSITION.matcher(Item.plain(richNotes())).results().forEach(line -> draft.features()
                .add(line.group()));
    }

    private void readClasses() {
        for (Item item : ofType("class")) {
            if (List.of("racial", "mythic", "template", "minion")
                    .contains(item.text("/classType") + item.text("/subType"))) {
                continue;
            }
            String tag = item.text("/tag") + item.text("/customTag");
            boolean renamed = !ClassNames.isFamiliar(ClassNames.plain(item.name())) && ClassNames.inEitherGame(tag);
            ClassDraft found = draft.classNamed(renamed ? tag : item.name())
                    .addLevels(item.number("/levels", "/level").orElse(1));
            levelByTag.put(SpellNames.key(item.name()), found.level());
            levelByTag.putIfAbsent(SpellNames.key(tag), found.level());
            classByTag.put(SpellNames.key(item.name()), found.name());
            classByTag.putIfAbsent(SpellNames.key(tag), found.name());
        }
        classByTag.remove("");
    }

    private void readSpells() {
        Map<String, List<Item>> byBook = ofType("spell").stream()
                .collect(Collectors.groupingBy(
                        spell -> spell.text("/spellbook").isEmpty() ? "primary" : spell.text("/spellbook")));
        readSpellLike(byBook.getOrDefault("spelllike", List.of()));
        for (String name : List.of("primary", "secondary", "tertiary")) {
            Item book = actor.part(name, actor.data().at("/attributes/spells/spellbooks/" + name));
            List<Item> spells = byBook.getOrDefault(name, List.of());
            String owner = classByTag.getOrDefault(SpellNames.key(book.text("/class")), "");
            if (book.text("/inUse").equals("false") && spells.isEmpty()) {
                continue;
            }
            if (!owner.isEmpty() && !ClassNames.isMundane(owner)) {
                readBook(book, draft.classNamed(owner));
            } else {
                owner = "";
                if (!draft.hasCastingClass()) {
                    readInnateCasting(book);
                }
            }
            for (Item spell : spells) {
                readSpell(spell, owner);
            }
        }
    }

    private void readSpellLike(List<Item> abilities) {
        int casterLevel =
                actor.number("/attributes/spells/spellbooks/spelllike/cl/total").orElse(0);
        for (Item ability : abilities) {
            int perDay = ability.is("/atWill")
                    ? 0
                    : Math.max(
                            1,
                            ability.number("/preparation/maxAmount", "/preparation/max")
                                    .orElse(1));
            draft.daily(new DailyUse(ability.name(), DailyUse.Kind.SPELL_LIKE, perDay, casterLevel, 0));
        }
    }

    /** The stored caster level is often stale, so only what is added to the class level is read. */
    private void readBook(Item book, ClassDraft owner) {
        Text.ability(book.text("/ability")).ifPresent(owner::castsWith);
        int prestige = book.number("/bonusPrestigeCl")
                .orElseGet(() -> added(book.text("/cl/autoSpellLevelCalculationFormula"), owner));
        int bonus = added(book.text("/cl/formula"), owner);
        owner.castsAt(0);
        if (prestige > 0) {
            owner.advancedBy(prestige);
        }
        if (bonus != prestige && bonus != 0) {
            draft.doubt(
                    Doubt.LEVEL,
                    "the " + owner.name() + " spellbook adds " + bonus + " to caster level, which is not applied");
        }
    }

    private int added(String formula, ClassDraft owner) {
        OptionalInt levels = LevelFormula.value(formula, levelByTag);
        if (levels.isEmpty()) {
            draft.doubt(
                    Doubt.LEVEL,
                    "the " + owner.name() + " spellbook adds to its level by a formula that is not applied");
        }
        return levels.orElse(0);
    }

    /** A monster's casting is in its prose alone. */
    private void readInnateCasting(Item book) {
        Stream.concat(
                        ofType("feat").stream()
                                .filter(feat -> feat.name().startsWith("Spells"))
                                .map(feat -> feat.prose("/description/value")),
                        Stream.of(Item.plain(Notes.about(actor.name(), richNotes()))))
                .flatMap(prose -> CastsAs.in(prose).stream())
                .findFirst()
                .ifPresentOrElse(
                        as -> {
                            draft.classNamed(as.className()).addLevels(as.level());
                            draft.doubt(
                                    Doubt.LEVEL,
                                    "the actor has no casting class; its notes say " + as.className() + " "
                                            + as.level());
                        },
                        () -> draft.castsAt("", book.number("/cl/formula").orElse(0)));
    }

    private void readSpell(Item spell, String owner) {
        int level = spell.number("/level").orElse(1);
        School school = Text.school(spell.text("/school")).orElse(null);
        // D35E counts the copy in a domain or school slot apart from the others.
        boolean special = spell.is("/specialPrepared");
        int copies = spell.number("/preparation/maxAmount", "/preparation/max").orElse(0) + (special ? 1 : 0);
        boolean domain = special || spell.is("/domain") || spell.is("/isDomainSpell");
        ListedSpell listed = new ListedSpell(spell.name(), level, Math.max(1, copies), List.of(), domain, school);
        draft.list(owner, listed, false);
        if (copies > 0) {
            draft.list(owner, listed, true);
        }
    }

    private String richNotes() {
        return actor.text("/details/notes/value") + "\n" + actor.text("/details/biography/value");
    }

    private List<Item> ofType(String type) {
        return items.stream().filter(item -> item.type().equals(type)).toList();
    }
}
