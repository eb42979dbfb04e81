@param String label
@param String look = "primary"
<div class="submit stack tight">
  <p class="problem" role="alert"></p>
  <div class="row"><button class="${look}">${label}</button></div>
</div>
