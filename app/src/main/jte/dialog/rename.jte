@param manawell.web.site.PageRequest v
@template.ui.dialog(title = "Rename this campaign", about = v.table().name(), body = @`
  <form method="post" action="${v.url("/rename")}" class="stack">
    @template.ui.text(label = "Its new name", name = "name", value = v.table().name(), hint = v.hasServer() ? "The players' links stay as they are." : null, required = true, focus = true)
    @template.ui.submit("Rename")
  </form>
`)
