@param String name
@param String value
<input type="hidden" name="${name}" value="${value}">
