// Parts of a page that the server fills in as the user types (data-preview) or when they come into view (data-load).
import { on, patch } from "./dom.js";

const asking = new WeakMap();

/** Fills `target` with the answer to its latest question; earlier answers are dropped. */
function fill(target, url, body) {
  asking.get(target)?.controller.abort();
  const controller = new AbortController();
  const options = { method: body ? "POST" : "GET", body, headers: { "X-Fragment": "1" }, signal: controller.signal };
  const done = fetch(url, options)
    .then(async (response) => {
      const text = await response.text();
      if (response.ok) patch(target, text);
      else target.replaceChildren(Object.assign(document.createElement("p"), { className: "problem", textContent: text }));
    })
    .catch(() => delete target.dataset.loaded);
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

on("input", "form", (form, event) => event.target.closest("[data-no-preview]") || preview(form));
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
load();
