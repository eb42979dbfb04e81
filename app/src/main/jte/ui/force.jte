@param manawell.web.site.Visit v
@param String name = "force"
@if(v.gm())@template.ui.check(label = "Pass over the requirements", name = name, hint = "The log will show it.")@endif
