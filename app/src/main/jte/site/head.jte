@import manawell.web.site.Assets
@param String title
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<title>${title} · Manawell</title>
<link rel="icon" href="${Assets.url("mark.svg")}">
<script src="${Assets.url("js/theme.js")}"></script>
@for(String style : Assets.STYLES)
<link rel="stylesheet" href="${Assets.url("css/" + style + ".css")}">
@endfor
