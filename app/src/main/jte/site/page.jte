@import java.util.List
@import manawell.web.site.Assets
@import manawell.web.site.Page
@import manawell.web.site.PageRequest
@import manawell.web.site.Tab
@param PageRequest v
@param Page page
@param boolean live
@param List<Tab> tabs
<!DOCTYPE html>
<html lang="en">
<head>
@template.site.head(title = page.title())
<script type="module" blocking="render" src="${Assets.url("js/main.js")}"></script>
@for(String asset : page.assets())
  @if(asset.endsWith(".css"))
    <link rel="stylesheet" href="${Assets.url(asset)}">
  @else
    <script type="module" src="${Assets.url(asset)}"></script>
  @endif
@endfor
</head>
<body>
<div id="connection" role="status"></div>
<header class="top">
  <a class="skip" href="#main">Skip to the page</a>
  <a class="brand" href="${v.gm() ? "/campaigns" : v.url("")}" aria-label="${v.gm() ? "Manawell: all campaigns" : "Manawell"}">
    <img src="${Assets.url("mark.svg")}" alt="" width="30" height="30"><span>Manawell</span>
  </a>
  <span class="where">${v.inCampaign() ? v.table().name() : ""}</span>
  @if(!tabs.isEmpty())
    <nav class="tabs" aria-label="Campaign">
      @for(int i = 0; i < tabs.size(); i++)
        !{Tab tab = tabs.get(i);}
        <a href="${v.url(tab.path())}" data-key="${i + 1}" aria-current="${tab.path().equals(page.tab()) ? "page" : null}">@template.ui.icon(tab.icon())${tab.label()}</a>
      @endfor
    </nav>
  @endif
  <div class="row">
    @if(v.inCampaign() && v.gm())
      <a class="button quiet wide-only" href="${v.url("/dialog/keys")}" data-dialog data-key="?" aria-label="Keyboard shortcuts">@template.ui.icon("keys")</a>
    @endif
    <button type="button" class="quiet" data-switch-theme aria-label="Switch between light and dark">@template.ui.icon("theme")</button>
  </div>
</header>
@template.browser.notice(v)
<main id="main" tabindex="-1" data-live="${live}">$unsafe{v.render(page.body())}</main>
@template.site.overlays()
</body>
</html>
