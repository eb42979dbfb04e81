<dialog id="dialog" aria-labelledby="dialog-title"></dialog>
<div id="waiting" popover="manual" role="status">Waiting for the table…</div>
<div id="toast" role="status"></div>
<template id="complaint">@template.site.toast(message = "", tone = "bad")</template>
