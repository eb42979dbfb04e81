@param String label
@param String name
@param String value = "true"
@param boolean checked = false
@param String type = "checkbox"
<label class="chip"><input type="${type}" name="${name}" value="${value}" checked="${checked}">${label}</label>
