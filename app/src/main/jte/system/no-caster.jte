@param String cause
<p class="note warn">${cause}</p>
