@param manawell.web.site.PageRequest v
@param String title
@param String ending
@param String address = null
@template.ui.dialog(title = "Share as a link", about = title, body = @`
  <form method="post" action="${v.url("/setup/link")}" class="stack" data-into="made-link">
    <p>The link holds the whole ruleset and its settings, and nothing else of this campaign. Whoever opens it can read the system, see its balance and try a caster.</p>
    @if(address == null)
      @template.ui.hidden("ending", ending)
      @template.ui.text(label = "Address of a published Manawell page", name = "address", example = "https://example.org/manawell/",
        hint = "A link opens in a copy of Manawell's page that is on the web, and this is not one.")
    @endif
    <div id="made-link" data-preview="${address == null ? v.url("/setup/link") : null}">@template.system.link(ending = ending, address = address)</div>
  </form>
`)
