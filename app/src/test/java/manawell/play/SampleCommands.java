package manawell.play;

import java.util.List;
import java.util.Random;

/** Commands of every kind, picked at random and written as JSON with single quotes. */
public final class SampleCommands {
    private static final List<String> NAMES = List.of("Ana", "Bo", "Cy", "Dax");
    private static final List<String> CLASSES = List.of("wizard:9", "sorcerer:12", "cleric:7", "bard:5", "druid:14");
    private static final List<String> COMMANDS = List.of(
            "'cast','caster':'WHO','level':SMALL,'yes':true",
            "'cast','caster':'WHO','level':SMALL",
            "'cast','caster':'WHO','level':1",
            "'cast','caster':'WHO','spell':'fireball','power':'max','metamagic':['empower'],'yes':true",
            "'cast','caster':'WHO','spell':'dispel magic','drain':'Ana'",
            "'cast','caster':'WHO','spell':'owl’s wisdom','on':['Ana','Bo','ogre'],'force':true",
            "'renew','caster':'WHO','effect':'owl’s wisdom','force':true",
            "'dispel','caster':'Ana','effect':'owl’s wisdom'",
            "'use','caster':'WHO','thing':'turn undead'",
            "'use','caster':'WHO','thing':'bardic music'",
            "'take','caster':'WHO','thing':'turn undead'",
            "'wait','time':'SMALLr'",
            "'wait','time':'SMALLh','doing':'rest','each':{'WHO':'exert'}",
            "'night'",
            "'use','caster':'WHO','thing':'turn undead'",
            "'take','caster':'WHO','thing':'bardic music'",
            "'give','caster':'WHO','thing':'wand of fireball','charges':SMALL",
            "'give','caster':'WHO','thing':'ring of wizardry:SMALL'",
            "'give','caster':'Ana','thing':'wand of fireball','from':'WHO'",
            "'use','caster':'WHO','thing':'wand of fireball'",
            "'take','caster':'WHO','thing':'ring of wizardry'",
            "'add','caster':'WHO','sheet':{'classes':['CLASS'],'scores':{'int':17,'wis':16,'cha':19},'npc':true}",
            "'edit','caster':'WHO','sheet':{'classes':['CLASS'],'notes':'=1+1'}",
            "'remove','caster':'WHO'",
            "'boost','caster':'WHO','scores':{'int':4},'time':'SMALLh'",
            "'afflict','caster':'WHO','ailments':['fatigued'],'negativeLevels':1,'damage':{'wis':SMALL}",
            "'cure','caster':'WHO','ailments':['exhausted']",
            "'adjust','caster':'WHO','left':SMALL",
            "'learn','caster':'WHO','spells':['fireball','magic missile']",
            "'prepare','caster':'WHO','spells':['magic missile','magic missile']",
            "'forget','caster':'WHO','all':true",
            "'tap','caster':'WHO','lines':1",
            "'hit','caster':'WHO','damage':SMALL",
            "'survey','terrain':'forest','name':'Grove SMALL'",
            "'well-add','well':'Well SMALL','owner':'WHO','mana':100",
            "'well-draw','well':'Well SMALL','caster':'WHO','amount':3,'yes':true",
            "'well-remove','well':'Well SMALL'",
            "'ritual-start','caster':'WHO','hd':3,'con':12",
            "'define-spells','spells':[{'name':'Zap SMALL','school':'evocation','levels':{'wizard':SMALL},'traits':['cure']}]",
            "'remove-spell','spell':'Zap SMALL'",
            "'change-rules','settings':{'errata':'on'}");

    private SampleCommands() {}

    /** The commands that add the casters whom the others name. */
    public static List<String> party(Random random) {
        return NAMES.stream()
                .map(name -> "{'command':'add','caster':'" + name + "','sheet':{'classes':['" + pick(CLASSES, random)
                        + "'],'scores':{'int':18,'wis':18,'cha':18},"
                        + "'evil':true,'feats':['tap line','tap node','mana well','bloodpower ritual']}}")
                .toList();
    }

    public static String any(Random random) {
        return "{'command':"
                + pick(COMMANDS, random)
                        .replace("WHO", pick(NAMES, random))
                        .replace("CLASS", pick(CLASSES, random))
                        .replace("SMALL", "" + (1 + random.nextInt(3)))
                + "}";
    }

    private static String pick(List<String> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
