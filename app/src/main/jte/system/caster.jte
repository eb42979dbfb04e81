@import java.util.List
@import java.util.stream.IntStream
@import manawell.text.OverdrawWords
@import manawell.text.PoolWords
@import manawell.text.ProvisionWords
@import manawell.text.RecoveryWords
@import manawell.text.ViewWords
@import manawell.text.Words
@import manawell.view.FigureView
@import manawell.view.PoolView
@import manawell.web.system.SampleClass
@param manawell.campaign.Campaign campaign
@param manawell.report.chart.Grid spellLevels = null
!{var caster = campaign.casters().values().iterator().next(); var stats = campaign.stats(caster); var castingClass = stats.classes().get(0);}
!{List<PoolView> pools = PoolView.of(stats, caster.state()); OverdrawWords overdraw = OverdrawWords.of(castingClass, 1);}
<div class="stack">
  <p class="soft">
    For ${Words.withArticle(castingClass.name())} of level ${castingClass.level()}, with
    ${Words.list(java.util.stream.Stream.concat(
      caster.sheet().scores().entrySet().stream().map(score -> Words.of(score.getKey()) + " " + score.getValue()),
      FigureView.of(stats).stream().filter(figure -> SampleClass.reads(castingClass, figure)).map(ViewWords::of)).toList())}.
  </p>
  <div class="plays" hidden="${pools.isEmpty() && overdraw.rule().isEmpty() && spellLevels == null}">
    @for(PoolView pool : pools)
      <section class="card stack">
        @template.party.pool(pool)
        <ul class="sentences">
          @if(pool.slots().isEmpty() && pool.working().terms().size() > 1)<li>It holds ${Words.of(pool.working())}.</li>@endif
          @if(pool.freeCantrips() > 0)<li>Free level-0 castings: ${pool.freeCantrips()}.</li>@endif
          @for(String rule : PoolWords.purpose(campaign, caster, pool))<li>${rule}</li>@endfor
          @for(String rule : RecoveryWords.of(campaign, caster, pool))<li>${rule}</li>@endfor
        </ul>
      </section>
    @endfor
    @if(!overdraw.rule().isEmpty())
      <section class="card stack tight">
        <h3>Running out</h3>
        <p>${overdraw.rule()}</p>
        @if(!overdraw.check().isEmpty())
          <table class="small">
            @for(int level : IntStream.rangeClosed(0, castingClass.highest()).filter(castingClass::has).toArray())
              <tr><th scope="row">${Words.capital(Words.level(level))} spell</th><td>${OverdrawWords.of(castingClass, level).check()}</td></tr>
            @endfor
          </table>
        @endif
      </section>
    @endif
    @if(spellLevels != null)
      <section class="card stack tight ${spellLevels.rows().size() > 1 ? "tall" : ""}" id="prices">
        <h3>${spellLevels.title()}</h3>
        @if(!castingClass.ruleset().usesSlots())<p class="small soft">In ${castingClass.ruleset().pool().unit()}, for a fresh ${castingClass.name()}, before metamagic or more power@if(castingClass.ruleset().cost().base().terms().values().stream().anyMatch(term -> term.rolls())), and with any dice at their lowest@endif.</p>@endif
        @template.report.grid(spellLevels)
      </section>
    @endif
  </div>
  !{var topics = ProvisionWords.of(stats);}
  @if(!topics.isEmpty())<div class="card">@template.caster.rules(topics)</div>@endif
</div>
