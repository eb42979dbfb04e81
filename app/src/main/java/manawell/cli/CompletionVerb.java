package manawell.cli;

import java.io.IOException;
import java.util.List;
import manawell.input.Keywords;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        header = "Prints the script that completes commands, flags and names.",
        description = "Put the example's line in ~/.bashrc or ~/.zshrc.",
        footer = {"eval \"$(manawell completion bash)\"", "eval \"$(manawell completion zsh)\""})
final class CompletionVerb implements Verb {
    /** The shells that have a script. */
    enum Kind {
        BASH,
        ZSH
    }

    @Parameters(paramLabel = "SHELL", description = "bash (the default) or zsh.")
    List<String> words = List.of();

    @Option(names = "--words", hidden = true, description = "Lists what the last of the words after -- could become.")
    boolean complete;

    @Override
    public int run(Session session) throws IOException {
        if (complete) {
            List<String> found = Completions.of(session, words);
            return session.text(screen -> found.forEach(screen::line));
        }
        Kind kind = words.isEmpty() ? Kind.BASH : Keywords.parse(Kind.class, "shell", String.join(" ", words));
        String script = ScriptVerbs.resource("completion." + Keywords.of(kind));
        return session.text(screen -> screen.data(script));
    }
}
