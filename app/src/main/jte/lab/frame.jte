@param manawell.web.site.PageRequest v
@param String view
@param gg.jte.Content controls
<div class="stack">
  <div class="row apart">
    <h1>Lab</h1>
    <nav class="views" aria-label="Lab">
      <a href="${v.url("/lab")}" aria-current="${view.equals("compare") ? "page" : null}">Compare</a>
      <a href="${v.url("/lab/odds")}" aria-current="${view.equals("odds") ? "page" : null}">Odds</a>
      <a href="${v.url("/lab/editor")}" aria-current="${view.equals("editor") ? "page" : null}">House rule</a>
    </nav>
  </div>
  <form id="lab" class="${view.equals("editor") ? "lab editing" : "lab"}">
    <div class="controls card stack">${controls}</div>
    @template.lab.findings()
  </form>
</div>
