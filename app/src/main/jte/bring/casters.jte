@import java.util.List
@import manawell.importer.Import
@import manawell.words.Words
@param manawell.web.site.Visit v
@param String id
@param List<Import> imports
@param List<String> others
<form method="post" action="${v.url("/import/save")}" class="stack" id="import-${id}">
  @template.ui.hidden("id", id)
  @for(int i = 0; i < imports.size(); i++)@template.bring.caster(v, imports.get(i), i + ".")@endfor
  @if(!others.isEmpty())<p class="small soft">No spellcasting was found for ${Words.list(others)}.</p>@endif
  <p class="problem" role="alert"></p>
  <div class="row end"><button class="primary large">Save to the campaign</button></div>
</form>
