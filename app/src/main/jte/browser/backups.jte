@import manawell.text.SavedWords
@param manawell.web.site.PageRequest v
!{var storage = v.storage();}
<section class="card stack" id="backups">
  <h2>Backups</h2>
  @template.browser.where(storage)
  <div class="row">
    <a class="button" href="${v.url("/export")}" download>@template.ui.icon("download")Save a backup file</a>
    <span class="small soft">@if(storage.lastBackup() != null)The last is from ${SavedWords.when(storage.lastBackup())}.@endif It is the campaign's export, which the list of campaigns takes back, here or on a server.</span>
  </div>
</section>
<p class="note" id="needs-server">${manawell.web.site.BrowserStorage.NEEDS_SERVER}</p>
