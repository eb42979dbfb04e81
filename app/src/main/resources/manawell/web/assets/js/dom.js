// Helpers for markup that the server replaces at any moment.
import { adopt } from "./host.js";

/** Handles an event on every element that matches, now or later. */
export function on(type, selector, handle) {
  const delegate = (event) => {
    const element = event.target.closest?.(selector);
    if (element) handle(element, event);
  };
  document.addEventListener(type, delegate, true);
}

/** Calls `start` now, and again whenever the browser edition opens a page, which it does without loading the scripts anew. */
export function onEachPage(start) {
  document.addEventListener("opened", start);
  start();
}

export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return adopt(template.content);
}

/** Makes an element's content match the server's, keeping focus, typed text and whatever is unfolded. */
export function patch(element, html) {
  patchChildren(element, parse(html));
  element.dispatchEvent(new Event("patched", { bubbles: true }));
}

function patchChildren(parent, wanted) {
  const named = new Map([...parent.children].filter(idOf).map((child) => [idOf(child), child]));
  const wantedIds = new Set([...wanted.children].map(idOf));
  for (const [id, child] of named) if (!wantedIds.has(id)) child.remove();

  let next = parent.firstChild;
  for (const node of [...wanted.childNodes]) {
    const old = idOf(node) ? named.get(idOf(node)) : next && !idOf(next) ? next : null;
    if (old?.nodeName !== node.nodeName) {
      parent.insertBefore(node, next);
      continue;
    }
    if (old === next) next = next.nextSibling;
    else parent.insertBefore(old, next);
    patchNode(old, node);
  }
  while (next) {
    const stale = next;
    next = next.nextSibling;
    stale.remove();
  }
}

const idOf = (node) => node.getAttribute?.("id");

function patchNode(old, node) {
  if (old.isEqualNode(node)) return;
  if (old.nodeType !== Node.ELEMENT_NODE) {
    old.nodeValue = node.nodeValue;
    return;
  }
  const isUsers = (name) => name === "open" || name === "aria-busy";
  for (const { name } of [...old.attributes]) {
    if (!node.hasAttribute(name) && !isUsers(name)) old.removeAttribute(name);
  }
  for (const { name, value } of node.attributes) {
    if (old.getAttribute(name) !== value && !isUsers(name)) old.setAttribute(name, value);
  }
  if (!node.hasAttribute("data-keep")) patchChildren(old, node);
}
