@import manawell.web.log.Course
@param manawell.web.site.Visit v
@param long day
<div class="course">
  @for(Course course : Course.of(v, day))
    <p><b>${course.caster()}</b><small>${course.pool()}</small></p>
    <svg class="${course.countsUp() ? "rising" : null}" viewBox="0 0 ${Course.WIDTH} ${Course.HEIGHT}" preserveAspectRatio="none" role="img" aria-label="${course.caster()}, ${course.pool()}: ${course.summary()}">
      <title>${course.summary()}</title>
      <path class="hours" d="M3600 0V100M7200 0V100M10800 0V100"></path>
      <path class="area" d="${course.area()}"></path>
      <path class="level" d="${course.line()}"></path>
    </svg>
  @endfor
  <p class="axis" aria-hidden="true"><span>00:00</span><span>06:00</span><span>12:00</span><span>18:00</span><span>24:00</span></p>
</div>
