@param String text
<div class="narrow stack">
  <h1>Licences</h1>
  <pre class="licences">${text}</pre>
</div>
