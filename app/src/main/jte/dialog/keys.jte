@template.ui.dialog(title = "Keyboard shortcuts", body = @`
  <table>
    <tr><th scope="row"><kbd>n</kbd></th><td>Next round</td></tr>
    <tr><th scope="row"><kbd>m</kbd> <kbd>h</kbd></th><td>10 minutes, an hour</td></tr>
    <tr><th scope="row"><kbd>s</kbd></th><td>Sleep the night</td></tr>
    <tr><th scope="row"><kbd>t</kbd></th><td>Any time, with each caster's activity</td></tr>
    <tr><th scope="row"><kbd>u</kbd> <kbd>r</kbd></th><td>Undo, redo</td></tr>
    <tr><th scope="row"><kbd>a</kbd></th><td>Add an NPC</td></tr>
    <tr><th scope="row"><kbd>/</kbd></th><td>Search a caster's spells</td></tr>
    <tr><th scope="row"><kbd>1</kbd> to <kbd>6</kbd></th><td>The tabs, in order</td></tr>
    <tr><th scope="row"><kbd>esc</kbd></th><td>Close a dialog</td></tr>
  </table>
`)
