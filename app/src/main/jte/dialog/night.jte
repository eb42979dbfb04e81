@import manawell.web.site.*
@param Visit v
@template.ui.dialog(title = "Make camp", about = manawell.words.Times.moment(v.campaign().clock()), body = @`
  @template.ui.command(v = v, command = "night", body = @`
    <p class="soft">The party idles until 22:00, sleeps 8 hours and prepares for one.</p>
    <div class="fields">
      @template.ui.text(label = "Stop for an ambush at", name = "until", example = "02:00")
      @template.ui.number(label = "Days of downtime", name = "days", min = 1, example = "1")
    </div>
    @template.ui.check(label = "Go back to sleep", name = "resume", hint = "After a broken night: sleeps just until everyone is rested.")
    @template.ui.fold(title = "Watches", body = @`
      <div class="fields">
        @for(String name : v.campaign().casters().keySet())
          @template.ui.text(label = name, name = "watch." + name, example = "such as 2h")
        @endfor
      </div>
    `)
    @template.ui.roll("Sleep")
  `)
`)
