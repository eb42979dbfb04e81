@import manawell.web.form.RulesForm
@param manawell.web.system.SharedSystem system
@param String name
@template.ui.dialog(title = "Start a campaign", about = system.rules().about().title(), body = @`
  <form method="post" action="/new" class="stack">
    @template.ui.hidden("game", system.game().key())
    @template.ui.hidden("rules", RulesForm.FILE)
    @template.ui.hidden("rules.file", system.link().name() + ".yaml")
    @template.ui.hidden("rules.text", system.text())
    @for(var setting : system.settings().entrySet())@template.ui.hidden("settings." + setting.getKey(), setting.getValue())@endfor
    <p class="soft">This saves a new campaign with its own copy of the ruleset.</p>
    @template.ui.text(label = "The campaign's name", name = "name", value = name, required = true, focus = true)
    @template.ui.check(label = "Just my character", name = "solo", hint = "For a player whose GM runs no software.")
    @template.ui.submit("Start the campaign")
  </form>
`)
