@import manawell.web.system.LinkDialog
@param String ending
@param String address = null
@param boolean typed = false
!{String link = address == null ? ending : address + ending;}
<div class="stack tight">
  @template.share.copy(id = "system-link", label = address == null ? "The link's ending" : "The link", text = link)
  @if(address == null)
    <p class="small soft">@if(typed)An address begins with https:// and has no spaces. @endif This is only the link's ending: put it after the address of a published page.</p>
  @endif
  @if(link.length() > LinkDialog.SAFE_LENGTH)
    <p class="note warn">It has ${link.length()} characters, and some chats cut a link of more than ${LinkDialog.SAFE_LENGTH}.</p>
  @endif
</div>
