@import java.util.List
@import manawell.lab.review.Warning
@import manawell.report.*
@param List<Warning> warnings
@param List<Warning> earlier
@param java.util.function.Function<Warning, List<String>> script
@param ComparisonReport report
<div class="stack">
  <section class="card stack tight" id="warnings">
    <h2>Design warnings</h2>
    @if(warnings.isEmpty())
      <p class="good">@template.ui.icon("check") No endless spell, shrinking pool, broken table, dead end or loop was found.</p>
    @else
      <div class="warnings">
        @for(Warning warning : warnings)
          <details id="warning-${warning.kind()}-${warning.table().hashCode()}">
            <summary class="warn">${WarningWords.title(warning)} @if(!earlier.contains(warning))<span class="badge bad">from your changes</span>@endif</summary>
            <p class="small">${WarningWords.of(warning)}</p>
            @if(!warning.commands().isEmpty())<pre>${String.join("\n", script.apply(warning))}</pre>@endif
          </details>
        @endfor
      </div>
    @endif
  </section>
  @template.report.comparison(report)
</div>
