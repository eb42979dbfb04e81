@param String label
@param String name
@param Integer value = null
@param Integer min = 0
@param Integer max = null
@param String example = null
@param String hint = null
@param boolean required = false
@param boolean focus = false
<label class="field"><span>${label}</span>
  <input type="number" name="${name}" value="${value}" min="${min}" max="${max}" placeholder="${example}" required="${required}" autofocus="${focus}" inputmode="${min != null && min >= 0 ? "numeric" : null}">
  @if(hint != null)<small>${hint}</small>@endif
</label>
