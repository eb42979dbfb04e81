@import manawell.words.*
@param manawell.view.CasterView view
@if(view.caster().sheet().npc())<span class="badge soft">@template.ui.icon("hidden")NPC, hidden</span>@endif
@for(String trouble : ViewWords.troubles(view))<span class="badge soft">${Words.capital(trouble)}</span>@endfor
@if(view.next() != null)<span class="badge warn">@template.ui.icon("die")${Words.capital(ViewWords.next(view.next()))}</span>@endif
