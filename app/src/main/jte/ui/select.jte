@import java.util.Collection
@param String label
@param String name
@param Collection<String> options
@param String value = ""
@param String none = null
@param String hint = null
<label class="field"><span>${label}</span>
  <select name="${name}">
    @if(none != null)<option value="">${none}</option>@endif
    @for(String option : options)<option value="${option}" selected="${option.equals(value)}">${option}</option>@endfor
  </select>
  @if(hint != null)<small>${hint}</small>@endif
</label>
