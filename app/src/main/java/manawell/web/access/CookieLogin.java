package manawell.web.access;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Optional;
import manawell.http.Exchange;
import manawell.http.Router;
import manawell.play.User;
import org.jspecify.annotations.Nullable;

/** Exchanges a link for a cookie, and a cookie for the one who holds it. */
public record CookieLogin(Links links, ServerAddresses addresses) {
    private static final long MAX_AGE_SECONDS = Duration.ofDays(365).toSeconds();

    public void mount(Router routes) {
        routes.add("GET", "/enter/{token}", http -> enter(http, "/"));
        routes.add(
                "GET",
                "/c/{campaign}/enter/{token}",
                http -> enter(http, "/c/" + URLEncoder.encode(http.parameter("campaign"), StandardCharsets.UTF_8)));
        routes.add("GET", "/c/{campaign}/join/{token}", http -> {
            String campaign = http.parameter("campaign");
            Link link = playersLink(campaign, http.parameter("token")).orElseThrow(BarredException::noLink);
            setCookie(http, "player", link.token(), "/c/" + campaign);
            http.redirect("/c/" + campaign);
        });
    }

    private void enter(Exchange http, String path) {
        String token = http.parameter("token");
        if (!links.redeem(token) && !links.isGmToken(token)) {
            throw BarredException.noLink();
        }
        keepGmIn(http);
        http.redirect(path);
    }

    public void keepGmIn(Exchange http) {
        setCookie(http, "gm", links.gmToken(), "/");
    }

    /** Finds whose cookie a request carries: the GM's, or that of a player of that campaign. */
    public Visitor identify(Exchange http, @Nullable String campaignId) {
        String gm = http.cookie(cookieName(http, "gm"));
        if (gm != null && links.isGmToken(gm)) {
            return new Visitor(User.GM, gm);
        }
        String player = http.cookie(cookieName(http, "player"));
        if (player == null || campaignId == null) {
            throw BarredException.noLink();
        }
        Link link = playersLink(campaignId, player).orElseThrow(BarredException::noLink);
        return new Visitor(link.user(), player);
    }

    private Optional<Link> playersLink(String campaignId, String token) {
        return links.find(campaignId, token).filter(link -> !link.gm());
    }

    /** The cookie is Lax, because a Strict cookie is not sent after a link from a chat or a QR reader. */
    private void setCookie(Exchange http, String role, String token, String path) {
        boolean secure = addresses.isPublic(String.valueOf(http.header("Host")))
                || (addresses.publicUrl() != null && "https".equals(http.header("X-Forwarded-Proto")));
        http.setHeader(
                "Set-Cookie",
                cookieName(http, role) + "=" + token + "; Path=" + path + "; Max-Age=" + MAX_AGE_SECONDS
                        + "; HttpOnly; SameSite=Lax" + (secure ? "; Secure" : ""));
    }

    /** Browsers share cookies between ports, so two servers on one computer need different names. */
    private static String cookieName(Exchange http, String role) {
        return "manawell-" + role + "-" + http.port();
    }
}
