@import manawell.web.lab.Offer
@import manawell.web.site.*
@param Visit v
!{String from = v.query().find("from").orElse(v.campaign().rulebook().setup().rules());}
@template.lab.frame(v = v, view = "editor", controls = @`
  <div class="row bottom">
    <label class="field grow"><span>Start from</span>
      <select id="start-from" name="rules" autocomplete="off">
        @for(String name : Choices.rulesets(v.campaign()))<option selected="${name.equals(from)}">${name}</option>@endfor
      </select>
    </label>
    <label class="button quiet opener">@template.ui.icon("upload")Open<input class="unseen" type="file" accept=".yaml,.yml,.txt" data-read-into="house-rule"></label>
    <button type="button" class="quiet" id="start-again">@template.ui.icon("undo")Reset</button>
  </div>
  <div class="editor">
    <div class="sheet">
      <div class="copy" aria-hidden="true"></div>
      <textarea id="house-rule" name="text" data-from="${from}" aria-label="The ruleset's text" aria-describedby="lab-problem" spellcheck="false" autocapitalize="off" autocomplete="off">${Offer.draft(v.campaign(), from)}</textarea>
    </div>
  </div>
  <div class="row">
    <button class="primary" form="use">Use in this campaign</button>
    <button type="button" id="save-file">@template.ui.icon("download")Save as a file</button>
    <button type="button" class="danger" id="to-fault" hidden>Show the mistake</button>
  </div>
  @template.lab.caster(v)
  @template.lab.folds(v)
`)
<form id="use" method="post" action="${v.url("/do")}">
  <input type="hidden" name="command" value="change-rules">
  <input type="hidden" name="preview" value="1">
  <input type="hidden" name="back" value="true">
  <input type="hidden" name="rules.text" id="use-text">
</form>
