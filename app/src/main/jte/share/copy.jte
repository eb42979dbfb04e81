@param String id
@param String label
@param String text
<div class="row">
  <input class="grow mono" id="${id}" value="${text}" readonly aria-label="${label}">
  <button type="button" data-copy="${id}">Copy</button>
</div>
