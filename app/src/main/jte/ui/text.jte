@param String label
@param String name
@param String value = null
@param String example = null
@param String hint = null
@param String list = null
@param boolean required = false
@param boolean focus = false
<label class="field"><span>${label}</span>
  <input name="${name}" value="${value}" placeholder="${example}" list="${list}" required="${required}" autofocus="${focus}" autocomplete="off">
  @if(hint != null)<small>${hint}</small>@endif
</label>
