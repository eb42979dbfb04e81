@param manawell.ruleset.Ruleset rules
@if(!rules.about().reconstructed().isEmpty())
  <div class="note warn">
    <b>Reconstructed figures, which are not the author's</b>
    @for(var each : rules.about().reconstructed().entrySet())<p class="capital">${each.getKey()}: ${each.getValue()}</p>@endfor
  </div>
@endif
