// The dialog and the toast. Both lie outside <main>, so live updates leave them alone.
import { on, parse } from "./dom.js";

export const dialog = document.getElementById("dialog");
const toasts = document.getElementById("toast");
let fading;
let opening = 0;

export function showDialog(html) {
  dialog.replaceChildren(parse(html));
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
  (dialog.querySelector("[autofocus]") ?? dialog.querySelector("h2")).focus({ preventScroll: true });
  dialog.dispatchEvent(new Event("patched", { bubbles: true }));
}

export function showToast(content) {
  toasts.replaceChildren(content);
  clearTimeout(fading);
  fading = setTimeout(() => toasts.replaceChildren(), 6_000 + 40 * toasts.innerText.length);
}

/** Says what went wrong: in the form if it has a place for that, or else in a toast. */
export function complain(message, form) {
  const place = form?.isConnected && form.querySelector(".problem");
  if (place) {
    place.textContent = message;
    place.scrollIntoView({ block: "nearest" });
    return;
  }
  const toast = document.getElementById("complaint").content.cloneNode(true);
  toast.querySelector("p").textContent = message;
  dialog.close();
  showToast(toast);
}

on("click", "a[data-dialog]", async (link, event) => {
  event.preventDefault();
  const mine = ++opening;
  try {
    const response = await fetch(link.href, { headers: { "X-Fragment": "1" } });
    const text = await response.text();
    if (mine === opening) (response.ok ? showDialog : complain)(text);
  } catch {
    complain("The table cannot be reached just now.");
  }
});

on("click", "[data-close]", (button) => (dialog.contains(button) ? dialog.close() : toasts.replaceChildren()));
on("mousedown", "dialog", (_, event) => event.target === dialog && dialog.close());
dialog.addEventListener("close", () => dialog.open || dialog.replaceChildren());
