@import java.util.*
@import manawell.text.Words
@import manawell.web.site.PageRequest
@import manawell.web.site.SoloCampaign
@param PageRequest v
!{var campaign = v.campaign(); var rules = campaign.rulebook().main(); var settings = campaign.rulebook().setup().settings();}
<div class="narrow stack">
  <h1>Setup</h1>
  <section class="card stack">
    <div class="row apart">
      <div><p class="eyebrow">${Words.game(campaign.game())} · ruleset</p><h2>${rules.about().title()}</h2></div>
      <div class="row">
        <a class="button primary" href="${v.url("/setup/rules")}">@template.ui.icon("rules")Change the rules</a>
        <a class="button" href="${v.url("/setup/link")}" data-dialog>@template.ui.icon("share")Share as a link</a>
      </div>
    </div>
    <p>${rules.about().summary()} @if(!rules.about().author().isEmpty())<span class="soft">By ${rules.about().author()}.</span>@endif</p>
    @for(var setting : rules.settings())
      @if(settings.containsKey(setting.key()))<p class="small">${setting.label()}: <b>${settings.get(setting.key())}</b></p>@endif
    @endfor
    @template.rules.reconstructed(rules)
    <div id="add-ruleset">
      @template.ui.fold(title = "Add a house rule for single classes", body = @`
        @template.ui.command(v = v, command = "add-ruleset", body = @`
          <p class="small soft">A caster's sheet can then put any class on it. Give it a <code>name:</code> to tell it from others.</p>
          @template.ui.hidden("rules", manawell.web.form.RulesForm.FILE)
          @template.rules.file("added")
          @template.ui.check(label = "Keep it from the players", name = "secret", hint = "For an NPC.")
          @template.ui.check(label = "Replace the house rule of this name", name = "replace", hint = "For every caster who is on it.")
          <p class="problem" role="alert"></p>
          <div class="row"><button>Add the house rule</button></div>
        `)
      `)
    </div>
  </section>
  @template.setup.spells(v)
  @template.setup.metamagic(v)
  @if(!SoloCampaign.is(v.table()))@template.setup.secrets(v)@endif
  @if(v.hasServer())@template.setup.backups(v)@else@template.browser.backups(v)@endif
  <section class="card stack">
    <h2>The campaign</h2>
    <p class="soft">An export holds the casters, rulesets, spells and the whole log, NPCs included. It holds no links.</p>
    <div class="row">
      <a class="button" href="${v.url("/export")}" download>@template.ui.icon("download")Export</a>
      <a class="button" href="${v.url("/import")}">@template.ui.icon("upload")Import</a>
      <a class="button" href="${v.url("/dialog/add")}" data-dialog>@template.ui.icon("plus")Add a caster</a>
      <a class="button" href="${v.url("/rename")}" data-dialog>@template.ui.icon("edit")Rename</a>
      <a class="button" href="/campaigns">All campaigns</a>
      <a class="button danger" href="${v.url("/dialog/delete")}" data-dialog>@template.ui.icon("trash")Delete</a>
    </div>
  </section>
</div>
