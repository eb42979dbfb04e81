@param String id
<div class="stack">
  <label class="field"><span>Pick its file</span><input type="file" accept=".yaml,.yml,.txt" data-read-into="${id}-rules"></label>
  <label class="field"><span>Or write it here</span><textarea id="${id}-rules" name="rules.text" rows="7" class="mono" spellcheck="false" placeholder="extends: spell-points"></textarea></label>
</div>
