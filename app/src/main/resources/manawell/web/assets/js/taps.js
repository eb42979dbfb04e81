// The second tap of a double tap would land on whatever the first one has put in that place, so it is dropped.
import { on } from "./dom.js";

const DOUBLE_TAP = 400;
let actedAt = -Infinity;

function dropEcho(event) {
  if (event.detail < 2 || event.timeStamp - actedAt > DOUBLE_TAP) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

addEventListener("mousedown", dropEcho, true);
addEventListener("click", dropEcho, true);
on("click", "a[data-dialog], [data-send-to], button:not([type=button])", (_, event) => (actedAt = event.timeStamp));
