@import manawell.web.site.*
@param Visit v
@param String label
@param String name
@template.ui.select(label = label, name = name, options = Choices.ownCasters(v), value = v.query().text("caster"))
@if(!Choices.secondClasses(v).isEmpty())
  @template.ui.select(label = "Class", name = "as", options = Choices.secondClasses(v), none = "the first that fits")
@endif
