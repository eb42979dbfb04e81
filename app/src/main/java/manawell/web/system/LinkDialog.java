package manawell.web.system;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import manawell.campaign.Rulebook;
import manawell.command.RulesetSource;
import manawell.ruleset.Ruleset;
import manawell.web.lab.LabForm;
import manawell.web.site.Fields;
import manawell.web.site.Html;
import manawell.web.site.PageRequest;
import manawell.web.site.Site;
import manawell.web.site.Site.Who;
import org.jspecify.annotations.Nullable;

/** "Share as a link", for the campaign's ruleset and for the text in the Lab's editor. */
public final class LinkDialog {
    /** Some chats cut a link that is longer. */
    public static final int SAFE_LENGTH = 2000;

    /** The header in which the browser edition says where it is published. */
    private static final String OWN_ADDRESS = "X-Page-Address";

    private static final Pattern ADDRESS = Pattern.compile("(?i)https?://[^\\s/?]\\S*");

    private LinkDialog() {}

    public static void mount(Site site) {
        site.get(Who.GM, Site.CAMPAIGN + "/setup/link", LinkDialog::ofCampaign);
        site.post(Who.GM, Site.CAMPAIGN + "/lab/editor/link", LinkDialog::ofEditor);
        site.post(Who.GM, Site.CAMPAIGN + "/setup/link", LinkDialog::complete);
    }

    private static void ofCampaign(PageRequest request) {
        Rulebook rulebook = request.campaign().rulebook();
        Ruleset rules = rulebook.main();
        Map<String, String> settings = new TreeMap<>(rulebook.setup().settings());
        settings.entrySet().removeIf(setting -> !rules.takes(setting.getKey(), setting.getValue()));
        show(request, rulebook.source(rulebook.setup().rules()), settings);
    }

    private static void ofEditor(PageRequest request) {
        LabForm form = new LabForm(request.campaign(), request.form());
        RulesetSource source = form.houseRule();
        show(request, source, form.settingsOf(source));
    }

    private static void show(PageRequest request, RulesetSource source, Map<String, String> settings) {
        SystemLink link = SystemLink.to(source, request.campaign().game(), settings);
        // A link that would not open is refused now, while its author can mend it.
        SharedSystem system = SharedSystem.open(link);
        SampleClass.usual(system);
        request.dialog(Html.of("system/share")
                .with("title", system.rules().about().title())
                .with("ending", link.ending())
                .with("address", address(request.http().header(OWN_ADDRESS)).orElse(null)));
    }

    /** Puts the address that the user has typed before the link's ending. */
    private static void complete(PageRequest request) {
        Fields form = request.form();
        request.here(Html.of("system/link")
                .with("ending", form.required("ending"))
                .with("address", address(form.orNull("address")).orElse(null))
                .with("typed", form.has("address")));
    }

    /** A web address without its fragment; empty for anything else. */
    private static Optional<String> address(@Nullable String given) {
        return Optional.ofNullable(given)
                .map(text -> text.split("#", 2)[0].strip())
                .filter(page -> ADDRESS.matcher(page).matches());
    }
}
