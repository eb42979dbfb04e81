@param String cause
<div class="welcome stack">
  <img src="${manawell.web.site.Assets.url("mark.svg")}" alt="" width="72" height="72">
  <h1>This link cannot be opened</h1>
  <p role="alert">${cause}</p>
  <p class="soft">It should hold a magic system for Manawell. Ask whoever sent it for the whole link again, or for the ruleset's file.</p>
  <p><a class="button" href="/campaigns">Go to Manawell</a></p>
</div>
