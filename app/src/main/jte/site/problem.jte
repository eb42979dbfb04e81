@import manawell.web.site.Assets
@param int status
@param String message
@param boolean gm
@param boolean asksAgain
@param boolean hasServer
<!DOCTYPE html>
<html lang="en">
<head>@template.site.head(title = message)</head>
<body>
<main class="welcome stack">
  <img src="${Assets.url("mark.svg")}" alt="" width="72" height="72">
  <h1>${message}</h1>
  @if(status == 401)
    <p class="soft">Players: ask your GM for a link or a QR code.<br>GMs: open the link that Manawell printed when it started.</p>
  @elseif(asksAgain)
    <p class="soft">This page comes back by itself if the campaign is restored.</p>
  @elseif(status == 404 && !hasServer)
    <p class="soft">A campaign opens only in the browser that keeps it, and a trial ends when its page is reloaded. Go back a page to start another.</p>
  @elseif(status != 503)
    <p class="soft">Go back a page to return to the table.</p>
  @endif
  @if(gm)<p><a class="button" href="/campaigns">All campaigns</a></p>@endif
</main>
</body>
</html>
