@import java.util.List
@import manawell.input.Keywords
@import manawell.spell.Ability
@import manawell.web.site.*
@import manawell.words.Words
@param Visit v
@param manawell.importer.Import plan
@param String key
!{var caster = plan.caster(); var doubted = caster.doubts().stream().map(each -> each.about()).toList(); String sheet = key + "sheet.";}
!{java.util.function.BinaryOperator<String> mark = (label, about) -> doubted.contains(about) ? label + " (unsure)" : label;}
<section class="card stack" aria-label="${caster.name()}">
  <div class="row apart">
    <div><p class="eyebrow">${Words.game(caster.game())} · ${plan.isUpdate() ? "updates the sheet, and keeps what is spent" : "new"}</p><h2>${caster.name()}</h2></div>
    @template.ui.check(label = "Import", name = key + "take", checked = true)
  </div>
  @for(var doubt : caster.doubts())<p class="note warn">@template.ui.icon("warn") <b>${Words.capital(doubt.about())}.</b> ${Problems.sentence(doubt.why())}</p>@endfor
  <div class="fields">
    @template.ui.text(label = "Name", name = key + "caster", value = caster.name(), required = true)
    @for(int i = 0; i < caster.classes().size(); i++)
      !{var each = caster.classes().get(i);}
      <div class="${doubted.contains("class") ? "unsure" : null}">@template.ui.text(label = mark.apply("Class", "class"), name = sheet + "classes#" + i, value = each.name())</div>
      <div class="${doubted.contains("level") ? "unsure" : null}">@template.ui.number(label = mark.apply("Level", "level"), name = sheet + "classes#" + i + ":", value = each.level(), min = 1, hint = caster.levelOf(each) == each.level() ? null : "Casts as level " + caster.levelOf(each) + ".")</div>
    @endfor
  </div>
  @for(var each : caster.classes().stream().filter(one -> one.game() == null).limit(1).toList())
    <div class="fields unsure">
      @template.ui.select(label = "Which class does a " + each.name() + " cast like?", name = sheet + "like", options = Choices.classes(v.campaign()), none = "pick one")
      @template.ui.select(label = "Its casting score", name = sheet + "ability", options = Choices.of(Ability.class), none = "that class's", value = each.ability() == null ? "" : Keywords.of(each.ability()))
      @template.ui.select(label = "Its spell list", name = sheet + "spellList", options = Choices.classes(v.campaign()), none = "that class's")
    </div>
  @endfor
  <div class="fields">
    @for(Ability ability : List.of(Ability.INT, Ability.WIS, Ability.CHA, Ability.CON))
      !{String word = Keywords.of(ability);}
      <div class="${doubted.contains(word) ? "unsure" : null}">@template.ui.number(label = mark.apply(Words.of(ability), word), name = sheet + "scores." + word, value = caster.scores().get(ability), min = 1)</div>
    @endfor
    @template.ui.number(label = "Fortitude", name = sheet + "fort", value = caster.fortitude(), min = -20, example = "estimated")
  </div>
  @if(!caster.domains().isEmpty() || doubted.contains("domains"))
    <div class="${doubted.contains("domains") ? "unsure" : null}">@template.ui.text(label = mark.apply("Domains", "domains"), name = sheet + "domains,", value = String.join(", ", caster.domains()))</div>
  @endif
  <p class="row">
    <span class="badge soft">${Words.count(caster.spellCount(), "spell")}</span>
    @for(var each : caster.prestige())<span class="badge soft">${each.name()} ${each.levels()}</span>@endfor
    @if(caster.school() != null)<span class="badge soft">${Keywords.of(caster.school())} specialist</span>@endif
    @for(String feat : caster.feats())<span class="badge soft">${feat}</span>@endfor
  </p>
  @if(!plan.ownSpells().isEmpty())<p class="small soft">Kept as this caster's own spells: ${Words.list(plan.ownSpells())}.</p>@endif
  @if(!plan.isUpdate())<div>@template.sheet.flag("An NPC, hidden from players", sheet + "npc", caster.npc() && !Alone.is(v.table()))</div>@endif
</section>
