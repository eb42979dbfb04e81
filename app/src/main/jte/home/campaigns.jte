@import java.util.*
@import manawell.store.Listing
@import manawell.text.SavedWords
@import manawell.text.Words
@import manawell.web.site.Assets
@param manawell.web.site.PageRequest v
@param List<Listing> campaigns
@param List<Listing> deleted
<div class="narrow stack loose">
  @if(campaigns.isEmpty())
    <div class="welcome stack">
      <img src="${Assets.url("mark.svg")}" alt="" width="96" height="96">
      <h1>Cast the spell.<br>Skip the arithmetic.</h1>
      <p class="soft">Manawell runs mana, strain and spell points for 3.5 and PF1${v.hasServer() ? ", live for the GM and every player" : ", right here in your browser"}.</p>
    </div>
  @else
    <h1>Campaigns</h1>
    <ul class="plain grid">
      @for(Listing each : campaigns)
        @if(each.isUnreadable())
          <li><a class="option" href="/backups/${each.id()}" data-dialog>@template.ui.icon("warn")<span><b>${each.name()}</b>
            <small>Its file cannot be read. Restore a backup.</small></span></a></li>
        @else
          <li><a class="option" href="/c/${each.id()}">@template.ui.icon("book")<span><b>${each.name()}</b>
            <small>Last played ${SavedWords.when(each.changed())}${each.current() ? " · open now" : ""}</small></span></a></li>
        @endif
      @endfor
    </ul>
  @endif
  <div class="ways">
    <section class="card way">
      @template.ui.icon("party")
      <h2>A demo party</h2>
      <p class="soft">Casters on several systems, halfway through a hard day. Cast, undo, and try a house rule in its Lab.</p>
      <form method="post" action="/demo" class="stack"><button class="${campaigns.isEmpty() ? "primary" : null}">Open the demo</button></form>
    </section>
    <section class="card way">
      @template.ui.icon("book")
      <h2>A new campaign</h2>
      <p class="soft">Pick a ruleset, add your casters and ${v.hasServer() ? "hand each player a link for her phone" : "run the table from this device. Players' own phones need the Manawell server"}.</p>
      <a class="button" href="/new">Start a campaign</a>
    </section>
    <section class="card way">
      @template.ui.icon("spark")
      <h2>Just my character</h2>
      <p class="soft">Your GM runs no software? Keep your own pool, clock and afflictions.</p>
      <a class="button" href="/new?solo=yes">Track my character</a>
    </section>
  </div>
  <form method="post" action="/import" enctype="multipart/form-data" class="card" data-drop>
    @template.ui.fold(title = "Bring a campaign that was exported" + (v.hasServer() ? "" : ", or a backup file"), body = @`
      <label class="field"><span>Its file</span><input type="file" name="file" required></label>
      @template.ui.text(label = "A new name", name = "name", example = "as in the file", hint = "It needs one if a campaign here has its own.")
      <p class="problem" role="alert"></p>
      <div class="row"><button class="primary">Import the campaign</button></div>
    `)
  </form>
  @if(v.hasServer())
    <form method="post" action="/backups" enctype="multipart/form-data" class="card">
      @template.ui.fold(title = "Put a backup back", body = @`
        <p class="small soft">If its campaign is here, that goes back to how it stood, and how it stands now is backed up first.</p>
        <label class="field"><span>The backup's file</span><input type="file" name="upload" required></label>
        @template.ui.text(label = "A name, to keep it as a separate campaign", name = "name")
        <p class="problem" role="alert"></p>
        <div class="row"><button class="primary">Put it back</button></div>
      `)
    </form>
  @endif
  @if(!v.hasServer())<section class="card stack tight" id="where"><h2>Where your data lives</h2>@template.browser.where(v.storage())<p class="small"><a href="/licences">Licences and credits</a></p></section>@endif
  @if(!deleted.isEmpty())
    <section class="card">
      <h2>Deleted</h2>
      <ul class="plain divided">
        @for(Listing each : deleted)
          <li>
            <form method="post" action="/restore" class="stack tight">
              @template.ui.hidden("id", each.id())
              <div><b>${each.name()}</b><p class="small soft">${Words.capital(SavedWords.life(each))}</p></div>
              @if(campaigns.stream().anyMatch(other -> other.name().equalsIgnoreCase(each.name())))
                @template.ui.text(label = "Restore it as", name = "name", hint = "Another campaign has its name now.", required = true)
              @endif
              <p class="problem" role="alert"></p>
              <div class="row"><button>@template.ui.icon("undo")Restore</button></div>
            </form>
          </li>
        @endfor
      </ul>
    </section>
  @endif
</div>
