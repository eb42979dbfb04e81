@import manawell.web.lab.RulesetChoices
@import manawell.web.site.FormChoices
@import manawell.web.site.PageRequest
@param PageRequest v
!{String from = v.query().find("from").orElse(v.campaign().rulebook().setup().rules());}
!{String file = RulesetChoices.draftFile(v.campaign(), from);}
@template.lab.frame(v = v, view = "editor", controls = @`
  <div class="row bottom">
    <label class="field grow"><span>Start from</span>
      <select id="start-from" autocomplete="off">
        <optgroup label="Rulesets">
          @for(String name : FormChoices.rulesets(v.campaign()))<option selected="${name.equals(from)}">${name}</option>@endfor
        </optgroup>
        <optgroup label="Cookbook">
          @for(var recipe : RulesetChoices.cookbook().entrySet())<option value="${recipe.getKey()}" selected="${recipe.getKey().equals(from)}">${recipe.getValue()}</option>@endfor
        </optgroup>
      </select>
    </label>
    <label class="button quiet opener">@template.ui.icon("upload")Open<input class="unseen" type="file" accept=".yaml,.yml,.txt" data-read-into="house-rule"></label>
    <button type="button" class="quiet" id="start-again">@template.ui.icon("undo")Reset</button>
  </div>
  @template.ui.hidden("rules", from)
  @template.ui.hidden("rules.file", file)
  <div class="desk">
    <div class="editor">
      <%-- A browser drops the first line end in a text area, so one is added. --%>
      <div class="sheet">
        <div class="copy" aria-hidden="true"></div>
        <textarea id="house-rule" name="rules.text" data-from="${from}" data-file="${file}" data-help="${v.url("/lab/editor/help")}" aria-label="The ruleset's text" aria-describedby="lab-problem" aria-autocomplete="list" aria-controls="suggestions" spellcheck="false" autocapitalize="off" autocorrect="off" autocomplete="off">${"\n" + RulesetChoices.draft(v.campaign(), from)}</textarea>
      </div>
    </div>
    <div class="gloss">
      <p id="explained" aria-live="polite">@template.lab.explained()</p>
      <button type="button" class="quiet" id="suggest" title="Ctrl+Space" aria-keyshortcuts="Control+Space">@template.ui.icon("spark")Suggest</button>
    </div>
    <div id="suggestions" role="listbox" aria-label="Suggestions" popover="manual"></div>
  </div>
  <div class="row">
    <button class="primary" form="use" disabled>Use in this campaign</button>
    <button type="button" id="save-file">@template.ui.icon("download")Save as a file</button>
    <button type="button" data-send-to="${v.url("/lab/editor/link")}">@template.ui.icon("share")Share as a link</button>
    <button type="button" class="danger" id="to-fault" hidden>Show the mistake</button>
  </div>
  @template.lab.caster(v)
  <fieldset class="stack tight" id="tuning">
    <legend class="eyebrow">Tune it for this class</legend>
    <div class="row apart">
      @template.ui.check(label = "Vary the pool", name = "vary", value = "pool", checked = true)
      @template.ui.check(label = "Vary prices", name = "vary", value = "cost")
      @template.ui.check(label = "Vary recovery", name = "vary", value = "recovery")
    </div>
    <div class="row bottom">
      <label class="field grow"><span>To match</span>
        <select name="match">
          @for(String name : FormChoices.rulesets(v.campaign()))<option selected="${name.equals("slots")}">${name}</option>@endfor
        </select>
      </label>
      <button type="button" id="tune">@template.ui.icon("spark")Tune</button>
    </div>
  </fieldset>
  @template.lab.folds(v)
`)
<form id="use" method="post" action="${v.url("/do")}">
  <input type="hidden" name="command" value="change-rules">
  <input type="hidden" name="preview" value="1">
  <input type="hidden" name="back" value="true">
  @template.ui.hidden("rules.file", file)
</form>
