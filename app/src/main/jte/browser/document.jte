@param String policy
@param String mark
@param String head
@param String icons
@param String scripts
@param String older = null
<%-- The browser edition's one document. Its script puts each page's header and content in. --%>
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="referrer" content="no-referrer">
<title>Manawell</title>
<link rel="icon" href="${mark}">
<template id="hosted"><link rel="manifest" href="manifest.webmanifest"><link rel="apple-touch-icon" href="icon-192.png"></template>
$unsafe{head}
</head>
<body>
<main id="main" tabindex="-1" class="welcome stack">
  <img src="${mark}" alt="" width="96" height="96">
  <h1>Manawell</h1>
  <noscript><p>This page needs JavaScript. On a phone, open it from a web address and not from the phone's files.</p></noscript>
  <p id="cannot-start" class="note bad" role="alert" hidden>Manawell could not start in this browser. Try a current Chrome, Edge, Firefox or Safari.
    @if(older != null)Or open <a href="${older}">${older}</a>, from the same folder, which is slower.@endif</p>
</main>
@template.site.overlays()
<div hidden>$unsafe{icons}</div>
$unsafe{scripts}
</body>
</html>
