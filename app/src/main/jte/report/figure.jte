@import manawell.report.chart.*
@param Chart chart
<figure class="card finding" id="chart-${chart.key()}">
  <figcaption><h3>${chart.title()}</h3><p class="small soft">${chart.note()}</p></figcaption>
  $unsafe{Svg.inline(chart)}
  <ul class="legend plain">
    @for(Chart.Line line : chart.lines().size() > 1 ? chart.lines() : java.util.List.<Chart.Line>of())
      <li data-pen="${line.pen().style()}">$unsafe{line.pen().sample()}${line.name()}</li>
    @endfor
  </ul>
  <details><summary>Figures</summary>@template.report.grid(chart.grid())</details>
</figure>
