@param String label
<div class="submit stack tight">
  <p class="problem" role="alert"></p>
  <div class="row">
    <button class="primary">${label}</button>
    <button name="ask" value="true">@template.ui.icon("die")With my own dice</button>
  </div>
</div>
