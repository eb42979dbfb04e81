@param manawell.web.site.BrowserStorage storage
<p class="soft">Your campaigns stay in this browser, on this device. Nothing is sent anywhere.
  A private window forgets them when it closes, and so does clearing the browser's data.
  @if(!storage.promised())The browser has not promised to keep them: it may clear them when space runs low, and Safari does after a week unused, unless the page is on the home screen.@endif
  A backup file, from Setup, is safe from all of that.</p>
