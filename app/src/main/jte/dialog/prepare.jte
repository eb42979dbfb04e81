@import manawell.web.caster.Picks
@import manawell.web.site.*
@param Visit v
@param manawell.caster.Caster caster
!{var figures = v.campaign().figures(caster); var chosen = figures.choose(v.query().find("as").orElse(null), each -> each.prepares());}
@template.ui.dialog(title = "Prepare spells", about = caster.name(), body = @`
  <div class="stack tight">
    @template.ui.fold(title = "Fill an open slot now, or use metamagic", body = @`
      @template.ui.command(v = v, command = "prepare", caster = caster.name(), body = @`
        @template.ui.hidden("add", "true")
        @template.ui.hidden("as", chosen.name())
        <div class="fields">
          @template.ui.text(label = "Spell", name = "spells", required = true)
          @template.ui.text(label = "Metamagic", name = "metamagic,", example = "empower, silent")
          @template.ui.select(label = "In a slot of level", name = "level", options = Choices.numbers(0, 9), none = "its own")
        </div>
        @if(chosen.hasDomainSlots())@template.ui.check(label = "In the domain slot", name = "domain")@endif
        @template.ui.force(v)
        <p class="problem" role="alert"></p>
        <button>Add it to the list</button>
      `)
    `)
    @template.ui.command(v = v, command = "prepare", caster = caster.name(), body = @`
      @template.sheet.classes(v, "prepare", figures.classes().stream().filter(each -> each.prepares()).toList(), chosen)
      @if(caster.listOf(chosen.name()).castSince())<p class="small soft">${caster.name()} has cast from this list, so a new one waits for the next preparation.</p>@endif
      @template.sheet.picks(Picks.toPrepare(v.campaign(), caster, chosen), true)
      @template.ui.force(v)
      @template.ui.submit("Prepare these")
    `)
  </div>
`)
