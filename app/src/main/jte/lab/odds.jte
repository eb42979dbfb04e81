@import manawell.web.site.*
@param Visit v
@template.lab.frame(v = v, view = "odds", controls = @`
  @template.ui.select(label = "Ruleset", name = "rules", options = Choices.rulesets(v.campaign()))
  @template.lab.caster(v)
  @template.lab.folds(v = v, withSpell = true)
`)
