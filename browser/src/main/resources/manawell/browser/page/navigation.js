// Opens the page that the fragment names, in place of the one that is shown. The scripts and the workers stay.
import { on } from "./dom.js";
import { address, adopt, ask, fragment, goTo } from "./host.js";
import { complain, dialog } from "./overlays.js";

const main = document.querySelector("main");
const scrolled = new Map(); // How far each entry of the history was scrolled.
let entry;
let opening = 0;

async function fetchPage() {
  const mine = opening;
  const response = await ask(address(), { headers: { Accept: "text/html" } });
  if (!response.headers.has("Location") || mine !== opening) return response;
  history.replaceState(null, "", fragment(response.headers.get("Location")));
  return fetchPage();
}

/** Turns on the style sheets that a page links to, and off the others. */
function useStyles(page) {
  const linked = [...page.querySelectorAll("link[rel=stylesheet]")].map((link) => link.getAttribute("href"));
  for (const style of document.querySelectorAll("style[data-file]")) {
    const media = linked.some((href) => href.endsWith(`/${style.dataset.file}`)) ? "all" : "not all";
    if (style.media !== media) style.media = media;
  }
}

function show(page, waits) {
  const content = page.querySelector("main");
  document.title = page.title;
  useStyles(page);
  dialog.close();
  document.getElementById("toast").replaceChildren();
  for (const part of document.querySelectorAll("body > :is(header, aside)")) part.remove();
  main.before(...page.querySelectorAll("body > :is(header, aside)"));
  main.className = content.className;
  main.toggleAttribute("data-live", "live" in content.dataset);
  main.toggleAttribute("data-waits", waits);
  document.body.toggleAttribute("data-connected", "live" in content.dataset);
  main.replaceChildren(...content.childNodes);
}

async function open() {
  const mine = ++opening;
  delete document.body.dataset.ready;
  scrolled.set(entry, scrollY);
  const response = await fetchPage();
  const html = await response.text();
  if (mine !== opening) return;
  if (!response.headers.get("Content-Type")?.startsWith("text/html")) return complain(html);
  show(adopt(new DOMParser().parseFromString(html, "text/html")), response.headers.has("Refresh"));
  entry = history.state ?? Math.random();
  history.replaceState(entry, "");
  (main.querySelector("[autofocus]") ?? main).focus({ preventScroll: true });
  scrollTo({ top: scrolled.get(entry) ?? 0, behavior: "instant" });
  document.body.dataset.ready = "";
  document.dispatchEvent(new Event("opened"));
}

async function download(link) {
  const response = await ask(link.getAttribute("href"));
  if (!response.ok) return complain(await response.text());
  const href = URL.createObjectURL(await response.blob());
  const [, name] = response.headers.get("Content-Disposition").split("filename=");
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  link.closest(".notice")?.remove();
}

on("click", "a[href]:not([data-dialog], [target])", (link, event) => {
  const href = link.getAttribute("href");
  if (link.hasAttribute("download")) download(link);
  else if (event.ctrlKey || event.metaKey || event.shiftKey || !/^[#?]/.test(href)) return;
  else if (/^#[^/]/.test(href)) document.getElementById(href.slice(1))?.focus();
  else goTo(href);
  event.preventDefault();
});

// This listens last, so that it gets only the forms which no other script has taken.
addEventListener("submit", (event) => {
  if (event.defaultPrevented) return;
  event.preventDefault();
  goTo(`${event.target.getAttribute("action") ?? ""}?${new URLSearchParams(new FormData(event.target))}`);
});

adopt(document.getElementById("complaint").content);
history.scrollRestoration = "manual";
addEventListener("hashchange", open);
open().catch((error) => {
  const notice = document.getElementById("cannot-start");
  const older = notice.querySelector("a");
  if (older && location.protocol.startsWith("http")) return location.replace(older.href + location.hash);
  if (older) older.hash = location.hash;
  notice.hidden = false;
  console.error(error);
});
