package manawell.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScriptsTest {
    private static final String PARTY = "new c --rules strain\nadd Zoë --class wizard:5 --int 18\n";

    @TempDir
    Path folder;

    private Runner.Ran play(String script, String flags) {
        return new Runner(folder).withInput(script).run("play - " + flags);
    }

    @Test
    void itGoesOnAfterARefusalAndStopsAtBadInput() {
        Runner.Ran ran = play(PARTY + "cast Zoë wish\n\n# a note\ncast Zoë sleep\nwait soon\nstatus\n", "--json");
        assertThat(ran.status()).isEqualTo(2);
        assertThat(ran.out().lines().map(line -> line.contains("\"ok\":true")))
                .containsExactly(true, true, false, true, false);
        assertThat(ran.out()).contains("line 7: ");
    }

    @Test
    void itsCampaignsAreScratchUnlessKept() {
        Runner runner = new Runner(folder);
        play(PARTY, "");
        assertThat(folder.resolve("home")).doesNotExist();
        play(PARTY, "--keep");
        runner.given("new other --rules slots");
        play("cast Zoë fireball", "--campaign c");
        assertThat(runner.run("log --campaign c").out()).contains("Fireball");
    }

    @Test
    void oneLinesFlagsDoNotCarryOverToTheNext() {
        String script = PARTY + "cast Zoë sleep --metamagic silent --dry-run --json\ncast Zoë --level 1\n";
        assertThat(play(script, "").out()).contains("Zoë casts a 1st-level spell.");
    }

    @Test
    void anAccentMayComeAsACharacterOfItsOwn() {
        assertThat(play(PARTY + "cast Zoe\u0308 sleep", "").out()).contains("Zoë casts Sleep");
        assertThat(play(PARTY + "add Zoe\u0308 --class bard:1 --cha 12", "").err())
                .contains("already");
    }

    @Test
    void aSeedRepeatsARun() {
        String script = "new c --rules psionic-mana\n" + "survey forest\n".repeat(8);
        assertThat(play(script, "--seed 4")).isEqualTo(play(script, "--seed 4")).isNotEqualTo(play(script, "--seed 5"));
    }

    @Test
    void aScriptCannotRunAScript() {
        assertThat(play("play -", "").err()).contains("line 1: a script cannot run");
    }

    @Test
    void itFindsTheFilesBesideIt() throws IOException {
        Path ours = Files.createDirectory(folder.resolve("ours"));
        Files.writeString(ours.resolve("house.yaml"), "extends: strain");
        Files.writeString(ours.resolve("a.play"), "new c --rules house.yaml");
        assertThat(new Runner(folder).run("play ours/a.play").out()).contains("under house");
    }

    @ParameterizedTest
    @CsvSource({"UTF-8,true", "UTF-16LE,true", "windows-1252,false"})
    void aScriptAsWindowsSavesItPlaysTheSame(String encoding, boolean marked) throws IOException {
        String saved = (marked ? "\ufeff" : "") + PARTY.replace("\n", "\r\n");
        Files.writeString(folder.resolve("a.play"), saved, Charset.forName(encoding));
        assertThat(new Runner(folder).run("play a.play")).isEqualTo(play(PARTY, ""));
    }

    @Test
    void theDemoPlaysToItsEnd() {
        Runner.Ran ran = new Runner(folder).run("demo --json");
        assertThat(ran.status()).isZero();
        assertThat(ran.out()).contains("fizzled").doesNotContain("\"ok\":false");
    }

    @Test
    void theLaunchersTrainingPlaysToItsEnd() throws IOException {
        new Runner(folder).given("demo --keep");
        Runner.Ran ran = play(Files.readString(Path.of("../packaging/training.play")), "--keep");
        assertThat(ran.err()).isEmpty();
        assertThat(ran.status()).isZero();
    }
}
