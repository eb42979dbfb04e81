@import manawell.command.CareCommand.Ailment
@import manawell.web.site.*
@param Visit v
@param manawell.caster.Caster caster
@template.ui.dialog(title = "Cure", about = caster.name(), body = @`
  @template.ui.command(v = v, command = "cure", caster = caster.name(), body = @`
    @template.ui.chips(label = "What ends", name = "ailments", options = Choices.of(Ailment.class))
    @template.ui.number(label = "Negative levels removed", name = "negativeLevels")
    @template.ui.scores(label = "Ability damage healed", name = "damage")
    @template.ui.submit("Cure")
  `)
`)
