<div class="stack">
  <div class="dials card">
    <label><span>Fights <b aria-hidden="true">4</b></span><input type="range" name="fights" min="1" max="12" value="4"></label>
    <label><span>Rounds <b aria-hidden="true">5</b></span><input type="range" name="rounds" min="1" max="12" value="5"></label>
    <label><span>At level <b aria-hidden="true">10</b></span><input type="range" name="level" min="1" max="20" value="10"></label>
    <div class="working" id="working" hidden>
      <label for="progress">Working</label><progress id="progress" max="100" value="0"></progress>
      <button type="button" class="quiet">Cancel</button>
    </div>
  </div>
  <p class="problem" id="lab-problem" role="alert"></p>
  <div id="found"></div>
</div>
