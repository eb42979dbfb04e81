package manawell.api;

import java.util.Objects;
import java.util.Optional;
import manawell.http.Exchange;
import manawell.http.RouteHandler;
import manawell.http.Router;
import manawell.json.Json;
import manawell.play.AnswerJson;
import manawell.play.Campaigns;
import manawell.play.User;
import manawell.ruleset.reference.RulesetSchema;
import manawell.store.StoreFailure;
import manawell.util.BadInput;
import org.jspecify.annotations.Nullable;

/** The commands and answers as JSON over HTTP, under {@code /api/}. {@link OpenApi} describes every route. */
public final class Api {
    private static final String BEARER = "Bearer ";
    private static final String CAMPAIGN = "/campaigns/{campaign}";

    private final Router routes;
    private final Campaigns campaigns;
    private final Gate gate;

    /** Tells who holds a bearer token. */
    @FunctionalInterface
    public interface Gate {
        /** The token's holder in a campaign. With no campaign, only the GM's own token is admitted. */
        Optional<User> admit(String token, @Nullable String campaignId);
    }

    private Api(Router routes, Campaigns campaigns, Gate gate) {
        this.routes = routes;
        this.campaigns = campaigns;
        this.gate = gate;
    }

    /** Adds the routes, each of which checks its own token. Cookies count for nothing here. */
    public static void mount(Router routes, Campaigns campaigns, Gate gate) {
        routes.add("GET", "/api/openapi.yaml", http -> http.send("application/yaml; charset=utf-8", OpenApi.text()));
        routes.add(
                "GET", "/api/ruleset.schema.json", http -> ApiCall.send(http, 200, Json.write(RulesetSchema.tree())));
        Api api = new Api(routes, campaigns, gate);
        api.add("GET", "/campaigns", HomeRoutes::list);
        api.add("POST", "/campaigns", HomeRoutes::create);
        api.add("POST", "/import", HomeRoutes::importCampaign);
        api.add("POST", "/delete", HomeRoutes::delete);
        api.add("POST", "/restore", HomeRoutes::restore);
        api.add("POST", "/rename", HomeRoutes::rename);
        api.add("POST", "/restore-backup", BackupRoutes::restore);
        api.add("GET", CAMPAIGN, TableRoutes::status);
        api.add("POST", CAMPAIGN + "/commands", TableRoutes::command);
        api.add("GET", CAMPAIGN + "/log", TableRoutes::log);
        api.add("GET", CAMPAIGN + "/log.csv", TableRoutes::logCsv);
        api.add("GET", CAMPAIGN + "/history", TableRoutes::history);
        api.add("GET", CAMPAIGN + "/secrets", TableRoutes::secrets);
        api.add("GET", CAMPAIGN + "/prices", TableRoutes::prices);
        api.add("GET", CAMPAIGN + "/spells", TableRoutes::spells);
        api.add("GET", CAMPAIGN + "/card", TableRoutes::card);
        api.add("GET", CAMPAIGN + "/export", TableRoutes::export);
        api.add("GET", CAMPAIGN + "/backup", BackupRoutes::download);
        api.add("GET", CAMPAIGN + "/backups", BackupRoutes::list);
        api.add("POST", CAMPAIGN + "/backups", BackupRoutes::make);
    }

    private void add(String method, String path, RouteHandler<ApiCall> route) {
        routes.add(method, "/api" + path, http -> {
            try {
                route.serve(new ApiCall(http, campaigns, admit(http)));
            } catch (RejectedException e) {
                ApiCall.send(http, e.status, AnswerJson.error(e.code, String.valueOf(e.getMessage())));
            } catch (StoreFailure e) {
                explain(http, e, gate.admit(token(http), null).isPresent());
            } catch (BadInput e) {
                ApiCall.send(http, 400, AnswerJson.of(e));
            }
        });
    }

    /** Answers a call for which the store has failed. */
    public static void explain(Exchange http, StoreFailure failure, boolean gm) {
        ApiCall.send(http, 503, AnswerJson.error(AnswerJson.STORAGE, failure.toldTo(gm)));
    }

    private User admit(Exchange http) {
        Optional<User> user = gate.admit(token(http), http.findParameter("campaign"));
        if (user.isEmpty()) {
            http.setHeader("WWW-Authenticate", "Bearer");
            throw new RejectedException(
                    401, "unauthorized", "send a token that opens this as \"Authorization: Bearer TOKEN\"");
        }
        return user.get();
    }

    private static String token(Exchange http) {
        String header = Objects.requireNonNullElse(http.header("Authorization"), "");
        return header.regionMatches(true, 0, BEARER, 0, BEARER.length())
                ? header.substring(BEARER.length()).strip()
                : "";
    }
}
