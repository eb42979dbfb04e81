// Parts of a page that the server fills in as the user types (data-preview) or when they come into view (data-load).
import { on, onEachPage, patch } from "./dom.js";
import { request } from "./network.js";

const RETRY = 3_000;

const asking = new WeakMap();

/** Fills `target` with the answer to its latest question; earlier answers are dropped. */
function fill(target, url, body) {
  asking.get(target)?.controller.abort();
  const controller = new AbortController();
  const isLatest = () => asking.get(target).controller === controller && target.isConnected;
  const done = request(url, body, controller).then((answer) => {
    if (!isLatest()) return;
    // Without an answer the figures are those of earlier choices, so they are marked until one comes.
    target.toggleAttribute("data-stale", !answer);
    if (!answer) {
      for (const button of target.querySelectorAll("button")) button.disabled = true;
      setTimeout(() => isLatest() && fill(target, url, body), RETRY);
    } else if (answer.response.ok) {
      patch(target, answer.text);
    } else {
      target.replaceChildren(Object.assign(document.createElement("p"), { className: "note bad", textContent: answer.text }));
    }
  });
  asking.set(target, { controller, done });
}

const previewsOf = (form) => [...form.querySelectorAll("[data-preview]")];

export function preview(form) {
  for (const target of previewsOf(form)) fill(target, target.dataset.preview, new URLSearchParams(new FormData(form)));
}

/** Waits until a form's previews show what its fields say. */
export const settled = (form) => Promise.all(previewsOf(form).map((target) => asking.get(target)?.done));

function load() {
  for (const target of document.querySelectorAll("[data-load]")) {
    if (target.dataset.loaded === target.dataset.load || target.closest("details:not([open])")) continue;
    target.dataset.loaded = target.dataset.load;
    fill(target, target.dataset.load);
  }
}

on("input", "form:has([data-preview])", (form, event) => {
  if (event.target.closest("[data-no-preview]")) return;
  form.querySelector(".problem")?.replaceChildren();
  preview(form);
});
// The fields are emptied only after this event.
on("reset", "form:has([data-preview])", (form) => setTimeout(() => preview(form)));
// A page that the browser kept for Back shows answers about a campaign that may have moved on.
addEventListener("pageshow", (event) => event.persisted && document.querySelectorAll("form").forEach(preview));
on("submit", "form[role=search]", (form, event) => {
  event.preventDefault();
  settled(form).then(() => form.querySelector("[data-preview] a")?.click());
});
on("patched", "main", (main, event) => {
  if (event.target !== main) return;
  for (const form of main.querySelectorAll("form[role=search]")) if (form.elements.q.value) preview(form);
});
on("toggle", "details", load);
on("patched", "*", load);
onEachPage(load);
