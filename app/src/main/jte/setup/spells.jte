@import java.util.*
@import manawell.web.site.*
@param Visit v
!{var own = v.campaign().spells(); int shown = 100; String wanted = manawell.spell.SpellNames.key(v.query().text("spell"));}
<section class="card stack">
  <div class="row apart"><h2>Your own spells</h2><a class="button" href="${v.url("/import")}">@template.ui.icon("upload")Upload a CSV</a></div>
  <form method="post" action="${v.url("/setup/spell")}" class="stack" data-reset>
    <div class="fields">
      @template.ui.text(label = "Name", name = "name", required = true, hint = "Use a listed spell's name to correct it.")
      @template.ui.text(label = "Classes and levels", name = "levels", example = "Sor/Wiz 3, cleric 4", required = true)
      @template.ui.select(label = "School", name = "school", options = Choices.of(manawell.spell.School.class), value = "universal")
    </div>
    <div class="fields">
      @template.ui.text(label = "How it grows", name = "scaling", example = "1d6/level, max 10d6", hint = "“none” if it does not; empty if you do not know.")
      @template.ui.text(label = "Casting time", name = "time", example = "standard action")
    </div>
    <p class="problem" role="alert"></p>
    <div class="row"><button>@template.ui.icon("plus")Add the spell</button></div>
  </form>
  @if(own.size() > shown)
    <form class="row bottom" id="find"><div class="grow">@template.ui.text(label = "Find one of all " + own.size(), name = "spell", value = v.query().text("spell"))</div><button>Find</button></form>
  @endif
  @if(!own.isEmpty())
    <ul class="plain divided" id="own-spells">
      @for(var spell : own.keySet().stream().filter(key -> key.contains(wanted)).limit(shown).map(own::get).toList())
        <li class="row">
          <p class="grow"><b>${spell.name()}</b> <span class="small soft">@for(var level : spell.levels().entrySet())${level.getKey()} ${level.getValue()} · @endfor${manawell.input.Keywords.of(spell.school())}</span></p>
          @template.ui.press(action = v.url("/do"), fields = Map.of("command", "remove-spell", "spell", spell.name()), look = "quiet", body = @`@template.ui.icon("trash")Remove`)
        </li>
      @endfor
    </ul>
  @endif
</section>
