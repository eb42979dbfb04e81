@import manawell.caster.Condition
@import manawell.view.*
@import manawell.web.site.*
@import manawell.words.*
@param Visit v
@param CasterView view
@param Outlook outlook
@param manawell.web.caster.Spellbook book
!{String name = view.name(); var own = Choices.ownCasters(v);}
<div class="stack">
  @if(v.gm())@template.play.clock(v)@endif
  @if(own.size() > 1 && (!v.gm() || Alone.is(v.table())))
    <nav class="row" id="casters" aria-label="Your casters">
      @for(String each : own)<a class="button ${each.equals(name) ? "primary" : ""}" href="${v.url("/caster", "name", each)}" aria-current="${each.equals(name) ? "true" : null}">${each}</a>@endfor
    </nav>
  @endif
  <div class="split left" id="caster">
    <section class="card hero stack">
      <header class="row">
        <div class="grow"><h1>${name}</h1>@template.party.classes(view)</div>
        <div class="standing">@template.party.condition(view.condition())
          @if(!v.gm())<p class="small soft capital">${Times.moment(v.campaign().clock())}</p>@endif</div>
      </header>
      <div class="stack">@for(PoolView pool : view.pools())@template.party.pool(pool)@endfor</div>
      @if(view.condition() != Condition.FINE)
        <p class="note ${view.condition() == Condition.FATIGUED ? "warn" : "bad"}" id="effect">${Words.capital(Words.effectOf(view.condition()))}</p>
      @endif
      <div class="row badges" id="badges">@template.party.badges(view)</div>
      <div class="row badges" id="holding">@template.caster.holding(v, view.caster())</div>
      @template.caster.outlook(v, view, outlook)
      <div class="row" id="doings">
        @template.log.undo(v)
        @if(view.classes().stream().anyMatch(CasterView.ClassView::prepares))
          <a class="button" href="${v.url("/dialog/prepare", "caster", name)}" data-dialog>@template.ui.icon("book")Prepare</a>
        @endif
        <a class="button" href="${v.url("/dialog/actions", "caster", name)}" data-dialog>@template.ui.icon("more")More</a>
      </div>
      @if(!view.caster().sheet().notes().isEmpty())<p class="small soft lines">${view.caster().sheet().notes()}</p>@endif
    </section>
    <div class="stack book">
      <form role="search" class="stack tight" id="search">
        @template.ui.hidden("caster", name)
        <label class="search">@template.ui.icon("search")<input type="search" name="q" placeholder="Find any spell" aria-label="Find any spell" autocomplete="off" data-key="/"></label>
        <div data-preview="${v.url("/caster/search")}" data-keep aria-live="polite"></div>
      </form>
      @for(PriceList.ForClass each : book.prices().classes())@template.caster.book(v, view, book, each)@endfor
    </div>
  </div>
</div>
