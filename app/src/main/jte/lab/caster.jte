@import java.util.List
@import manawell.web.lab.Offer
@import manawell.web.site.*
@param Visit v
<div class="fields">
  @template.ui.select(label = "Class", name = "class", options = Choices.classes(v.campaign()), value = Offer.usualClass(v.campaign()))
  <label class="field"><span>Plan</span>
    <select name="plan">
      <option value="best">best play</option>
      <option value="safe">safe play</option>
      <option value="greedy">greedy</option>
      <option value="top">top spells only</option>
    </select>
  </label>
</div>
