@param String label
@param String name
@param boolean checked
@param String hint = null
@template.ui.hidden(name, "false")
@template.ui.check(label = label, name = name, checked = checked, hint = hint)
