@param String action
@param java.util.Map<String, String> fields = java.util.Map.of()
@param String look = null
@param String key = null
@param String title = null
@param boolean disabled = false
@param gg.jte.Content body
<form method="post" action="${action}">
  @for(var field : new java.util.TreeMap<>(fields).entrySet())@template.ui.hidden(field.getKey(), field.getValue())@endfor
  <button class="${look}" data-key="${key}" aria-keyshortcuts="${key}" title="${title}" disabled="${disabled}">${body}</button>
</form>
