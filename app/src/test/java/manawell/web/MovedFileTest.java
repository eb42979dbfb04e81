package manawell.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import manawell.play.LiveCampaign;
import manawell.play.TableCommands;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** A campaign's file is taken away under a running server, which Windows does not allow. */
@DisabledOnOs(OS.WINDOWS)
@NeedsServer
class MovedFileTest extends BrowserTestBase {
    private final HttpClient client =
            HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();

    private LiveCampaign table;
    private String player;
    private Path file;

    @BeforeEach
    void start() {
        table = TableCommands.create(tables, "Keep", "spell-points");
        TableCommands.add(table, "Mira", "wizard:9", "");
        player = server.links().issue(table, "Pat", false, List.of("Mira")).token();
        file = home.resolve("campaigns").resolve(table.id() + ".db");
    }

    private HttpRequest.Builder request(String path, String token) {
        return HttpRequest.newBuilder(URI.create(server.origin() + path.replace("ID", table.id())))
                .header("Authorization", "Bearer " + token);
    }

    private String answer(HttpRequest.Builder request) throws Exception {
        HttpResponse<String> response = client.send(request.build(), HttpResponse.BodyHandlers.ofString());
        return response.statusCode() + " " + response.body();
    }

    private String cast(String token) throws Exception {
        return answer(request("/api/campaigns/ID/commands", token)
                .POST(HttpRequest.BodyPublishers.ofString(
                        TableCommands.cast("Mira", 3).replace('\'', '"'))));
    }

    private String page(String role, String token) throws Exception {
        return answer(
                request("/c/ID/party", "").header("Cookie", "manawell-" + role + "-" + server.port() + "=" + token));
    }

    @Test
    void everyoneIsToldAndOnlyTheGmLearnsThePath() throws Exception {
        String gm = server.links().gmToken();
        Path moved = Files.move(file, home.resolve("moved.db"));

        assertThat(List.of(cast(gm), page("gm", gm)))
                .allSatisfy(told -> assertThat(told).startsWith("503").contains(file + " has been moved"));
        assertThat(List.of(cast(player), page("player", player)))
                .allSatisfy(told -> assertThat(told).startsWith("503").doesNotContain(home.toString()));

        Files.move(moved, file);
        assertThat(cast(player)).startsWith("200").contains("\"left\":67");
    }

    @Test
    void aDownloadedBackupBringsTheCampaignBackUnderItsId() throws Exception {
        String gm = server.links().gmToken();
        cast(gm);
        byte[] backup = client.send(
                        request("/api/campaigns/ID/backup", gm).build(), HttpResponse.BodyHandlers.ofByteArray())
                .body();
        Files.delete(file);

        assertThat(answer(request("/api/restore-backup", gm).POST(HttpRequest.BodyPublishers.ofByteArray(backup))))
                .startsWith("200")
                .contains(table.id());
        assertThat(cast(gm)).startsWith("200").contains("\"left\":62");
    }
}
