@param String label
@param String name
@param String value = "true"
@param boolean checked = false
@param String hint = null
<label class="check"><input type="checkbox" name="${name}" value="${value}" checked="${checked}"><span>${label}@if(hint != null)<small>${hint}</small>@endif</span></label>
