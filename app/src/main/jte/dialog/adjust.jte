@import manawell.web.site.*
@param Visit v
@param manawell.caster.Caster caster
@template.ui.dialog(title = "Correct a pool", about = caster.name(), body = @`
  <div class="stack">
    @for(var gauge : manawell.view.CasterView.of(v.campaign(), caster).pools())
      @template.ui.command(v = v, command = "adjust", caster = caster.name(), body = @`
        @template.ui.hidden("pool", gauge.name())
        <div class="row bottom">
          @if(!gauge.slots().isEmpty())
            @template.ui.select(label = "Spell level", name = "level", options = gauge.slots().stream().map(each -> String.valueOf(each.level())).distinct().toList())
            <div class="grow">@template.ui.number(label = manawell.words.Words.capital(gauge.name()) + " slots left", name = "left", required = true)</div>
          @else
            <div class="grow">@template.ui.number(label = gauge.countsUp() ? "Tolerance of " + gauge.max() + ", less strain" : "Left in the " + manawell.words.Words.pool(gauge.name()) + ", of " + gauge.max(), name = "left", value = gauge.left(), min = null, required = true)</div>
          @endif
          <button class="primary">Set</button>
        </div>
        <p class="problem" role="alert"></p>
      `)
    @endfor
    <p class="small soft">Conditions follow the new figure, and the log shows the correction.</p>
  </div>
`)
