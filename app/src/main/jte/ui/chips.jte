@import java.util.Collection
@param String label
@param String name
@param Collection<String> options
@param Collection<String> checked = java.util.List.of()
@param String type = "checkbox"
@if(!options.isEmpty())
  <fieldset><legend>${label}</legend>
    <div class="row">
      @for(String option : options)@template.ui.chip(label = option, name = name, value = option, checked = checked.contains(option), type = type)@endfor
    </div>
  </fieldset>
@endif
