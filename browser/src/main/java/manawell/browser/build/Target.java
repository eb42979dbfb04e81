package manawell.browser.build;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import manawell.browser.worker.Engine;
import org.teavm.tooling.ConsoleTeaVMToolLog;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.tooling.TeaVMTargetType;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;
import org.teavm.vm.TeaVMOptimizationLevel;

/** What the program is compiled to. Each has a page of its own, since one page with both would be twice as large. */
enum Target {
    WEBASSEMBLY("index.html", "program.wasm", TeaVMTargetType.WEBASSEMBLY_GC),
    /** For browsers whose WebAssembly is too old or is turned off. */
    JAVASCRIPT("older.html", "program.js", TeaVMTargetType.JAVASCRIPT);

    private static final String FOLDER = "browser/target/teavm";

    final String page;
    private final String file;
    private final TeaVMTargetType type;

    Target(String page, String file, TeaVMTargetType type) {
        this.page = page;
        this.file = file;
        this.type = type;
    }

    /** The compiled program. With {@code -Dmanawell.readable=true} it keeps its names, for debugging and profiling. */
    byte[] compile() throws TeaVMToolException, IOException {
        TeaVMTool tool = new TeaVMTool();
        tool.setClassLoader(Target.class.getClassLoader());
        tool.setClassPath(ProjectFiles.classPath());
        tool.setMainClass(Engine.Entry.class.getName());
        tool.setTargetType(type);
        tool.setTargetDirectory(new File(FOLDER));
        tool.setTargetFileName(file);
        tool.setObfuscated(!Boolean.getBoolean("manawell.readable"));
        tool.setStrict(true);
        tool.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
        Stream.of(StandIns.class, RecordTable.class, TemplateTable.class, LeanCode.class)
                .map(Class::getName)
                .forEach(tool.getTransformers()::add);
        tool.generate();
        if (!tool.getProblemProvider().getSevereProblems().isEmpty()) {
            TeaVMProblemRenderer.describeProblems(
                    tool.getDependencyInfo().getCallGraph(), tool.getProblemProvider(), new ConsoleTeaVMToolLog(false));
            throw new IllegalStateException("the code above cannot run in a browser; change it, or give it a stand-in");
        }
        return Files.readAllBytes(Path.of(FOLDER, file));
    }
}
