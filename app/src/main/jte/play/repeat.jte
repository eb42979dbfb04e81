@param manawell.web.site.Fields fields
@for(var field : fields.values().entrySet())
  @for(String value : field.getValue())@template.ui.hidden(field.getKey(), value)@endfor
@endfor
