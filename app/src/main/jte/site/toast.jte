@param String message
@param String tone = null
<div class="toast"><p class="${tone}">${message}</p>@template.ui.close()</div>
