@import manawell.web.site.Assets
@param int status
@param String message
<!DOCTYPE html>
<html lang="en">
<head>@template.site.head(title = message)</head>
<body>
<main class="welcome stack">
  <img src="${Assets.url("mark.svg")}" alt="" width="72" height="72">
  <h1>${message}</h1>
  @if(status == 401)
    <p class="soft">Players: ask your GM for a link or a QR code.<br>GMs: open the link that Manawell printed when it started.</p>
  @else
    <p class="soft">Go back a page to return to the table.</p>
  @endif
</main>
</body>
</html>
