@import manawell.web.site.Choices
@param manawell.caster.Caster caster
@if(caster.sheet().classes().size() > 1)
  @template.ui.select(label = "Class", name = "as", options = Choices.classesOf(caster), none = "the first that fits")
@endif
