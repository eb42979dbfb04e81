@param manawell.web.system.SystemLink link
@for(var field : link.fields().entrySet())@template.ui.hidden(field.getKey(), field.getValue())@endfor
