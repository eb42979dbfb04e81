@import manawell.ruleset.Ruleset
@import manawell.web.form.RulesForm
@param String picked
@param Ruleset present = null
<fieldset><legend class="eyebrow">Ruleset</legend>
  <div class="rulesets">
    @if(present != null)
      <label class="option"><input type="radio" name="rules" value="${RulesForm.KEEP}" checked>
        <span><b>Keep ${present.about().title()}</b><small>Change only its settings.</small></span></label>
    @endif
    @for(Ruleset rules : RulesForm.builtIn())
      <label class="option"><input type="radio" name="rules" value="${rules.name()}" checked="${rules.name().equals(picked)}">
        <span><b>${rules.about().title()}</b> <code class="soft">${rules.name()}</code><small>${rules.about().summary()}</small></span></label>
    @endfor
    <label class="option"><input type="radio" name="rules" value="${RulesForm.FILE}" class="own-rules">
      <span><b>A house rule</b><small>Your own ruleset file, which may extend any of these.</small></span></label>
  </div>
  <div class="card if-own-rules">@template.rules.file("picked")</div>
</fieldset>
