@import manawell.importer.homebrew.SpellWords
@import manawell.words.Words
@param manawell.web.site.Visit v
@param String id
@param java.util.List<manawell.spell.Spell> spells
!{int shown = Math.min(spells.size(), 100);}
<form method="post" action="${v.url("/import/save")}" class="card stack" id="import-${id}">
  @template.ui.hidden("id", id)
  <h2>${Words.count(spells.size(), "spell")}</h2>
  <ul class="plain divided">
    @for(var spell : spells.subList(0, shown))<li><b>${spell.name()}</b> <span class="small soft">${SpellWords.levels(spell)} · ${String.join("; ", SpellWords.growth(spell))}</span></li>@endfor
    @if(shown < spells.size())<li class="soft">And ${spells.size() - shown} more.</li>@endif
  </ul>
  <p class="problem" role="alert"></p>
  <div class="row end"><button class="primary large">Add them to the campaign</button></div>
</form>
