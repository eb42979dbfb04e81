// Stands in for the server's host.js. A page's address is the fragment of the document's own, as in "#/campaigns".
import { answer } from "./engine.js";

/** Addresses need some origin to be parsed against. Nothing is ever sent to it. */
const ORIGIN = "https://manawell.invalid";

export const address = () => new URL(ORIGIN + (location.hash.startsWith("#/") ? location.hash.slice(1) : "/"));

const resolve = (url) => new URL(String(url).replace(/^#/, ""), address());

/** The fragment that stands for an address. */
export function fragment(url) {
  const { pathname, search } = resolve(url);
  return `#${pathname}${search}`;
}

export const ask = (url, options) => answer(resolve(url), options);

export const setQuery = (query) => history.replaceState(history.state, "", fragment(`?${query}`));

export function goTo(url) {
  if (fragment(url) !== location.hash) history.pushState(null, "", fragment(url));
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** Points links at fragments, and pictures at the document's own. */
export function adopt(content) {
  for (const link of content.querySelectorAll('a[href^="/"]')) link.setAttribute("href", `#${link.getAttribute("href")}`);
  for (const use of content.querySelectorAll("use")) use.setAttribute("href", use.getAttribute("href").replace(/^[^#]*/, ""));
  for (const mark of content.querySelectorAll('img[src$="/mark.svg"]')) mark.src = document.querySelector("link[rel=icon]").href;
  return content;
}

export const remembered = (() => {
  try {
    return localStorage ?? {};
  } catch {
    return {};
  }
})();
