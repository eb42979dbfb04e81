@param String title
@param String about = null
@param gg.jte.Content body
<div class="dialog">
  <header>
    <div class="grow">
      @if(about != null)<p class="eyebrow">${about}</p>@endif
      <h2 id="dialog-title" tabindex="-1">${title}</h2>
    </div>
    @template.ui.close()
  </header>
  ${body}
</div>
