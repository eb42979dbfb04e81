// The house-rule editor: line numbers, colours and complaints behind a plain text area.
import { on, onEachPage } from "./dom.js";
import { address, goTo, remembered } from "./host.js";
import "./suggestions.js";

let area, copy;
let draft; // The key under which the text is remembered.
let original; // The lines that the text started with.

const make = (tag, className, textContent = "") => Object.assign(document.createElement(tag), { className, textContent });

function coloured(text) {
  const [, key = "", rest, remark = ""] = text.match(/^(\s*[\w" .-]+:(?=\s|$))?(.*?)((?:^|\s)#.*)?$/s);
  const line = make("div", original.has(text) ? "" : "changed");
  line.append(make("span", "key", key), rest, make("span", "remark", remark));
  return line;
}

function draw() {
  copy.replaceChildren(...area.value.split("\n").map(coloured));
}

/** Shows a complaint about the text at its line; returns what is left to say beside the charts. */
export function showFault(complaint) {
  if (!area) return complaint;
  draw();
  const [, number, cause] = (complaint.startsWith(area.dataset.file) && complaint.slice(area.dataset.file.length).match(/^:(\d+): (.*)/s)) || [];
  area.setAttribute("aria-invalid", Boolean(number));
  document.getElementById("to-fault").hidden = !number;
  if (!number) return complaint;
  const line = copy.children[number - 1] ?? copy.lastChild;
  line.classList.add("faulty");
  line.append(make("span", "fault", cause));
  return `Line ${number}: ${cause}`;
}

function replaceText(text) {
  area.value = text;
  area.dispatchEvent(new Event("input", { bubbles: true }));
}

on("input", "#house-rule", () => {
  if (area.value === area.defaultValue) delete remembered[draft];
  else remembered[draft] = area.value;
  draw();
});

on("click", "[data-editor-text]", (button) => replaceText(button.dataset.editorText));

on("click", "#to-fault", () => copy.querySelector(".faulty")?.scrollIntoView({ block: "center" }));

on("click", "#start-again", () => {
  if (area.value === area.defaultValue || confirm("Discard your changes to this ruleset?")) replaceText(area.defaultValue);
});

on("change", "#start-from", (select) => {
  goTo(`?from=${encodeURIComponent(select.value)}`);
  // Back may restore this page exactly as it was left.
  select.value = area.dataset.from;
});

on("click", "#save-file", () => {
  const name = area.value.match(/^name:\s*"?([\p{L}\p{N} ._-]+)/mu)?.[1].trim();
  const href = URL.createObjectURL(new Blob([area.value], { type: "application/yaml" }));
  Object.assign(document.createElement("a"), { href, download: name ? `${name}.yaml` : area.dataset.file }).click();
});

onEachPage(() => {
  area = document.getElementById("house-rule");
  if (!area) return;
  copy = document.querySelector(".sheet .copy");
  draft = `draft:${address().pathname}:${area.dataset.from}`;
  original = new Set(area.defaultValue.split("\n"));
  area.value = remembered[draft] ?? area.defaultValue;
  draw();
});
