// Shows what the server says of the word at the editor's cursor, and types the suggestion that is chosen.
import { on, onEachPage, parse, patch } from "./dom.js";
import { request } from "./network.js";

const PAUSE = 40;
const MARGIN = 8;

let area, list;
let asked; // The text and the cursor of the latest question.
let answer; // Where its suggestions go, once it is answered.
let wish = ""; // "typed" or "asked" while suggestions may show.

const isOpen = () => list.matches(":popover-open");
const selected = () => list.querySelector("[aria-selected=true]");
const isCurrent = () => asked?.text === area.value && asked.cursor === area.selectionEnd;

function ask(why) {
  asked?.controller.abort();
  wish = why;
  answer = undefined;
  select(null);
  if (!wish) close();
  const mine = (asked = { text: area.value, cursor: area.selectionEnd, controller: new AbortController() });
  mine.done = (async () => {
    await new Promise((resolve) => setTimeout(resolve, PAUSE));
    if (asked !== mine) return;
    const reply = await request(area.dataset.help, new URLSearchParams({ text: mine.text, cursor: mine.cursor }), mine.controller);
    if (asked !== mine) return;
    if (reply?.response.ok) show(...parse(reply.text).children);
    else close();
  })();
}

function show(explained, found) {
  patch(document.getElementById("explained"), explained.innerHTML);
  answer = found.dataset;
  list.replaceChildren(...found.children);
  if (!list.firstChild || !wish || (wish === "typed" && answer.urge === "none")) return close();
  list.togglePopover(true);
  list.scrollTop = 0;
  place();
  if (answer.urge === "choose") select(list.firstChild);
}

function close() {
  wish = "";
  select(null);
  list.togglePopover(false);
}

function select(option) {
  selected()?.setAttribute("aria-selected", false);
  if (!option) return area.removeAttribute("aria-activedescendant");
  option.setAttribute("aria-selected", true);
  area.setAttribute("aria-activedescendant", option.id);
  option.scrollIntoView({ block: "nearest" });
}

/** Where a place in the text is on the screen. A text area cannot tell, but the coloured copy under it can. */
function boxAt(offset) {
  const lines = area.value.slice(0, offset).split("\n");
  const line = document.querySelector(".sheet .copy").children[lines.length - 1];
  const pieces = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
  for (let rest = lines.at(-1).length; pieces.nextNode(); rest -= pieces.currentNode.length) {
    if (rest > pieces.currentNode.length) continue;
    const range = new Range();
    range.setStart(pieces.currentNode, rest);
    if (range.getClientRects().length) return range.getClientRects()[0];
  }
  return line.getBoundingClientRect();
}

/** Puts the list under the word, or over it where a phone's keyboard or the window's edge leaves more room there. */
function place() {
  if (!isOpen() || !answer) return;
  const word = boxAt(Number(answer.from));
  const frame = area.closest(".editor").getBoundingClientRect();
  if (word.bottom < frame.top || word.top > frame.bottom) return close();
  const { offsetTop, offsetLeft, width, height } = visualViewport;
  const [above, below] = [word.top - offsetTop, offsetTop + height - word.bottom];
  list.style.removeProperty("--room");
  const isUnder = below >= Math.min(list.offsetHeight + 2 * MARGIN, above);
  list.style.setProperty("--room", `${(isUnder ? below : above) - 2 * MARGIN}px`);
  list.style.top = `${isUnder ? word.bottom + MARGIN / 2 : word.top - list.offsetHeight - MARGIN / 2}px`;
  list.style.left = `${Math.max(MARGIN, Math.min(word.left - 2 * MARGIN, offsetLeft + width - list.offsetWidth - MARGIN))}px`;
}

// Unlike setting the value, this can be undone.
const type = (text) => document.execCommand("insertText", false, text);

function choose(option) {
  if (!answer || !isCurrent()) return;
  const { before, after = "", continues } = option.dataset;
  const from = Number(answer.from);
  area.focus();
  area.setSelectionRange(from, Number(answer.to));
  type(before + after);
  area.setSelectionRange(from + before.length, from + before.length);
  ask(continues === undefined ? "" : "asked");
}

function move(down) {
  const next = down ? selected()?.nextElementSibling : selected()?.previousElementSibling;
  select(next ?? (down ? list.firstChild : list.lastChild));
}

on("input", "#house-rule", (_, { inputType = "" }) => {
  const isTyping = ["insertText", "insertCompositionText"].includes(inputType) || (inputType.startsWith("delete") && isOpen());
  ask(isTyping ? "typed" : "");
});

on("keydown", "#house-rule", (_, event) => {
  if (event.isComposing) return;
  if (event.ctrlKey && event.code === "Space") ask("asked");
  else if (!isOpen() || event.shiftKey) return;
  else if (event.key === "Escape") close();
  else if (event.key === "ArrowDown" || event.key === "ArrowUp") move(event.key === "ArrowDown");
  else if (event.key === "Tab") asked.done.then(() => isOpen() && choose(selected() ?? list.firstChild));
  else return;
  event.preventDefault();
});

// A phone's keyboard may send no key for Enter. A new line keeps the indent of the last.
on("beforeinput", "#house-rule", (_, event) => {
  if (event.inputType !== "insertLineBreak") return;
  event.preventDefault();
  if (selected()) choose(selected());
  else type(`\n${area.value.slice(0, area.selectionStart).split("\n").at(-1).match(/^ */)[0]}`);
});

// The text area keeps the focus, and so a phone its keyboard.
on("mousedown", "#suggestions, #suggest", (_, event) => event.preventDefault());
on("click", "#suggestions [role=option]", choose);
on("focusout", "#house-rule", close);

on("click", "#suggest", () => {
  if (isOpen()) return close();
  area.focus();
  ask("asked");
});

document.addEventListener("selectionchange", () => area && document.activeElement === area && !isCurrent() && ask(""));
document.addEventListener("scroll", ({ target }) => area && target !== list && place(), true);
visualViewport.addEventListener("resize", () => area && place());

onEachPage(() => {
  area = document.getElementById("house-rule");
  list = document.getElementById("suggestions");
  asked = undefined;
});
