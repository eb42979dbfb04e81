@import manawell.text.SavedWords
@import manawell.web.site.BrowserStorage
@param manawell.web.site.PageRequest v
!{BrowserStorage storage = v.storage();}
@if(storage != null && storage.trial())
  <aside class="notice note row apart" aria-label="Storage">
    <p>This is a trial: nothing is saved, and reloading the page ends it.</p>
    @template.ui.press(action = v.url("/keep"), body = @`Keep this character`)
  </aside>
@elseif(storage != null && storage.refusal() != null)
  <aside class="notice note bad" aria-label="Storage"><p>${storage.refusal()}</p></aside>
@elseif(storage != null && storage.backupDue())
  <aside class="notice note warn row apart" aria-label="Storage">
    <p>This campaign lives only in this browser. ${storage.lastBackup() == null ? "It has no backup file yet." : "Its last backup file is from " + SavedWords.when(storage.lastBackup()) + "."}</p>
    <a class="button" href="${v.url("/export")}" download>@template.ui.icon("download")Save a backup file</a>
  </aside>
@endif
