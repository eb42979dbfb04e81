@import manawell.web.caster.Picks
@param manawell.web.site.Visit v
@param manawell.caster.Caster caster
!{var figures = v.campaign().figures(caster); var chosen = figures.choose(v.query().find("as").orElse(null), each -> true);}
@template.ui.dialog(title = "Learn spells", about = caster.name(), body = @`
  @template.ui.command(v = v, command = "learn", caster = caster.name(), body = @`
    @template.sheet.classes(v, "learn", figures.classes(), chosen)
    @if(!caster.listOf(chosen.name()).isKnownEntered())<p class="small soft">Until a list is entered, any ${chosen.name()} spell can be cast. After that, only those on it.</p>@endif
    @template.sheet.picks(Picks.toLearn(v.campaign(), caster, chosen), false)
    @template.ui.fold(title = "Bloodline, mystery and other spells", body = @`
      <label class="field"><span>Their names, one a line</span><textarea name="spells;" rows="2"></textarea></label>
      @template.ui.number(label = "At level", name = "level", max = 9, example = "as on its list")
      <div>@template.ui.check(label = "Bonus spells", name = "bonus", hint = "From any list, and outside the limit.")@template.ui.force(v)</div>
    `)
    @template.ui.submit("Learn")
  `)
`)
