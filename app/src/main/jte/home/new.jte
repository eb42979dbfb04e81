@import manawell.web.form.RulesForm
@param boolean solo
@param String name = ""
<form method="post" action="/new" class="narrow stack">
  <h1>${solo ? "Just my character" : "A new campaign"}</h1>
  @if(solo)@template.ui.hidden("solo", "yes")@endif
  <div class="card fields">
    @template.ui.text(label = "The campaign's name", name = "name", value = name, required = true, focus = true)
    <fieldset><legend>Game</legend>
      <div class="row">
        @for(var game : manawell.spell.Game.values())
          @template.ui.chip(label = manawell.text.Words.game(game), name = "game", value = game.key(), type = "radio", checked = game.ordinal() == 0)
        @endfor
      </div>
    </fieldset>
  </div>
  @template.rules.picker(picked = RulesForm.builtIn().get(0).name())
  <div class="card" data-preview="/new/settings">@template.rules.settings(rules = RulesForm.builtIn().get(0))</div>
  <p class="problem" role="alert"></p>
  <div class="row end"><a class="button quiet" href="/campaigns">Back</a><button class="primary large">${solo ? "On to my character" : "Start the campaign"}</button></div>
</form>
