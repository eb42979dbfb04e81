package manawell.web.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.concurrent.CountDownLatch;
import java.util.function.Function;
import manawell.lab.Effort;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class WorkbenchTest {
    @Test
    @Timeout(30)
    void aListenerWhoLeavesFreesTheThreadForTheNextQuestion() throws IOException {
        Workbench bench = new Workbench();
        Function<Effort, String> endless = effort -> {
            try {
                new CountDownLatch(1).await();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
            return "";
        };
        assertThatThrownBy(() -> bench.run(endless, percent -> {
                    throw new IOException("gone");
                }))
                .hasMessage("gone");
        int priority = bench.run(effort -> Thread.currentThread().getPriority(), percent -> {});
        assertThat(priority).isEqualTo(Thread.MIN_PRIORITY);
    }
}
