// The dialog and the toast. Both lie outside <main>, so live updates leave them alone.
import { on, parse } from "./dom.js";
import { request } from "./network.js";

export const dialog = document.getElementById("dialog");
const toasts = document.getElementById("toast");
let fading;
let opening; // Cancels the fetch of a dialog that another has overtaken.

export function showDialog(html) {
  dialog.replaceChildren(parse(html));
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
  (dialog.querySelector("[autofocus]") ?? dialog.querySelector("h2")).focus({ preventScroll: true });
  dialog.dispatchEvent(new Event("patched", { bubbles: true }));
}

export function showToast(content) {
  toasts.replaceChildren(content);
  fadeLater();
}

function fadeLater() {
  clearTimeout(fading);
  fading = setTimeout(() => toasts.replaceChildren(), 6_000 + 40 * toasts.innerText.length);
}

/** Says what went wrong: in the form if it has a place for that, or else in a toast. Returns the text's node. */
export function complain(message, form) {
  const text = new Text(message);
  const place = form?.isConnected && form.querySelector(".problem");
  if (place) {
    // A preview may already show the same refusal.
    for (const note of form.querySelectorAll(".note")) if (note.textContent === message) note.remove();
    place.replaceChildren(text);
    place.scrollIntoView({ block: "nearest" });
    return text;
  }
  const toast = document.getElementById("complaint").content.cloneNode(true);
  toast.querySelector("p").replaceChildren(text);
  // A dialog that was opened after the form was sent stays.
  if (!form || dialog.contains(form)) dialog.close();
  showToast(toast);
  return text;
}

/** Whether the dialog holds changes that took some work and are not saved. */
const holdsDraft = () => dialog.querySelector("[data-draft=changed]") !== null;

on("input", "[data-draft]", (part, { target }) => target.name && (part.dataset.draft = "changed"));

on("click", "a[data-dialog]", async (link, event) => {
  event.preventDefault();
  if (holdsDraft() && !confirm("Discard your changes in this form?")) return;
  opening?.abort();
  const mine = (opening = new AbortController());
  const answer = await request(link.getAttribute("href"), undefined, mine);
  if (mine !== opening) return;
  if (answer?.response.ok) showDialog(answer.text);
  else complain(answer?.text ?? "The table cannot be reached just now.");
});

on("click", "[data-opens]", (button) => showDialog(document.getElementById(button.dataset.opens).innerHTML));
// A toast that is in use stays, so that a roll made in it can be read.
on("click", "#toast", fadeLater);
on("click", "[data-close]", (button) => (dialog.contains(button) ? dialog.close() : toasts.replaceChildren()));
on("mousedown", "dialog", (_, event) => event.target === dialog && !holdsDraft() && dialog.close());
dialog.addEventListener("close", () => dialog.open || dialog.replaceChildren());
