@import java.util.List
@import manawell.lab.Comparison
@import manawell.report.LookupGrid
@import manawell.report.chart.Grid
@import manawell.text.ProvisionWords
@import manawell.text.Words
@import manawell.web.site.FormChoices
@import manawell.web.system.SampleClass
@param manawell.web.system.SharedSystem system
@param String castingClass
@param int level
@param String caster
@param List<Grid> pools
!{var rules = system.rules(); var about = rules.about(); var topics = ProvisionWords.of(rules);}
<article class="system">
  <form method="post" action="/system/try">
    @template.system.fields(system.link())
    <header class="opening">
      <div class="stack">
        <div class="stack tight">
          <p class="eyebrow">A magic system for ${Words.game(system.game())}</p>
          <h1>${about.title()}</h1>
          @if(!about.author().isEmpty())<p class="soft">${about.author()}</p>@endif
        </div>
        @if(!about.summary().isEmpty())<p class="lead">${about.summary()}</p>@endif
        <div class="row">
          <button type="button" data-send-to="/system/start">@template.ui.icon("plus")Start a campaign with it</button>
        </div>
      </div>
      <section class="card stack" id="try">
        <div><h2>A caster to try</h2><p class="small soft">Cast, rest and see what happens. Nothing is saved unless you ask.</p></div>
        <div class="fields">
          @template.ui.select(label = "Class", name = "class", options = system.classes(), value = castingClass)
          @template.ui.select(label = "Level", name = "level", options = FormChoices.numbers(1, SampleClass.LEVELS), value = String.valueOf(level))
        </div>
        <p class="problem" role="alert"></p>
        <button class="primary large">@template.ui.icon("spark")Try this caster</button>
      </section>
    </header>
    <section class="chapter" id="plays">
      <h2>How it plays</h2>
      <div data-preview="/system/caster">$unsafe{caster}</div>
      @if(!topics.isEmpty() || !rules.settings().isEmpty())
        <div class="card fold divided">
          @if(!topics.isEmpty())@template.ui.fold(title = "Its own rules, for every class and level", body = @`@template.caster.rules(topics)`)@endif
          @if(!rules.settings().isEmpty())
            @template.ui.fold(title = "Settings", open = !system.settings().isEmpty(), body = @`
              <dl class="divided" id="settings">
                @for(var setting : rules.settings())
                  !{String value = system.settings().getOrDefault(setting.key(), setting.usual());}
                  <div><dt>${setting.label()}</dt><dd class="${system.settings().containsKey(setting.key()) ? "chosen" : null}">${value.isEmpty() ? "not set" : value}</dd></div>
                @endfor
              </dl>
            `)
          @endif
        </div>
      @endif
      @template.rules.overruled(rules)
      @template.rules.reconstructed(rules)
    </section>
  </form>

  @if(!pools.isEmpty() || !rules.tables().isEmpty())
    <section class="chapter" id="tables">
      <h2>Tables</h2>
      @for(Grid pool : pools)
        <div class="card stack tight pools">
          <h3>${pool.title()}</h3>
          <p class="small soft">Levels 1 to ${SampleClass.LEVELS}, with a casting score of 16 and one more at every fourth level.</p>
          @template.report.grid(pool)
        </div>
      @endfor
      @if(!rules.tables().isEmpty())
        <div class="card fold">
          @template.ui.fold(title = "The tables that its formulas read", open = pools.isEmpty(), body = @`
            @for(var table : rules.tables().entrySet())
              <div><h3 class="mono">${table.getKey()}</h3>@template.report.grid(LookupGrid.of(table.getKey(), table.getValue()))</div>
            @endfor
          `)
        </div>
      @endif
    </section>
  @endif

  @if(rules.name().equals(Comparison.YARDSTICK))
    <section class="chapter">
      <h2>Balance against slots</h2>
      <p class="soft">These are the core rules' slots, so there is nothing to compare.</p>
    </section>
  @else
    <form id="lab" class="chapter">
      <div class="controls row apart bottom">
        <div class="stack tight"><h2>Balance against slots</h2><p class="soft">The same caster through the same day, under this system and under the core rules.</p></div>
        @template.ui.select(label = "Class to compare", name = "class", options = system.classes(), value = castingClass)
      </div>
      @template.lab.findings()
      <%-- The page's address is made from this form, and must stay a link. --%>
      @template.system.fields(system.link())
    </form>
  @endif

  <section class="chapter" id="file">
    <div class="row apart">
      <h2>The file</h2>
      <a class="button" href="/system/file?${system.link().query()}" download>@template.ui.icon("download")Download</a>
    </div>
    <div class="card fold divided">
      @template.ui.fold(title = "As its author wrote it", body = @`<pre>${system.text()}</pre>`)
      @if(system.buildsOnAnother())@template.ui.fold(title = "With all that it builds on", body = @`<pre>${system.source().text()}</pre>`)@endif
    </div>
  </section>
</article>
