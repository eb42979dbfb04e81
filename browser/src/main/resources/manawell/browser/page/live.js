// Stands in for the server's live.js. It draws <main> again when this tab or another has changed something.
import { patch } from "./dom.js";
import { address, ask, goTo } from "./host.js";

const main = document.querySelector("main");
const tabs = new BroadcastChannel("manawell");
let drawing = false;
let stale = false;

const isOpen = () => "ready" in document.body.dataset;

/** A form's change is heard of by itself, so there is nothing to add. */
export function refresh() {}

async function draw() {
  if ("waits" in main.dataset) return goTo(address());
  if (!("live" in main.dataset)) return;
  const url = address();
  const shown = url.href;
  url.searchParams.set("live", "once");
  const response = await ask(url);
  const html = await response.text();
  if (address().href !== shown || !isOpen()) return;
  if (response.ok) patch(main, html);
  // A form that is under way may be the cause, and will lead elsewhere.
  else if (!document.querySelector("[aria-busy]")) goTo(shown);
}

/** Several changes that come during one drawing are answered with one more. */
async function redraw() {
  stale = true;
  if (drawing || document.hidden) return;
  drawing = true;
  try {
    while (stale && isOpen()) {
      stale = false;
      await draw();
    }
  } finally {
    drawing = false;
  }
}

addEventListener("changed", () => {
  tabs.postMessage(null);
  redraw();
});
tabs.onmessage = redraw;
// A page that was on its way may have been drawn before the change.
document.addEventListener("opened", () => stale && redraw());
// A sleeping tab misses messages, and some browsers pass none between pages that were opened from disk.
document.addEventListener("visibilitychange", redraw);
addEventListener("focus", redraw);
