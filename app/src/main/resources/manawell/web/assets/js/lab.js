// Keeps the Lab's findings in step with its controls.
import { on, onEachPage, patch } from "./dom.js";
import { showFault } from "./editor.js";
import * as host from "./host.js";

const PATIENCE = 600; // A question younger than this is left to finish, so that charts move during a drag.
const QUIET = 350; // Quicker answers show no progress.
const TYPING = 300;

let form, found, problem, working;
let keepsAddress; // The editor keeps its draft in the browser instead.
let asking; // The question under way.
let next; // The timer of the one to follow.

/** Reads an answer as it comes: lines of progress, then "=" and markup or "!" and a complaint. */
async function read(response) {
  if (!response.ok) return `!${await response.text()}`;
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    text = (text + part.value).replace(/^(?:(\d+)\n)+/, (_, percent) => {
      working.querySelector("progress").value = percent;
      return "";
    });
  }
  return text;
}

function show(answer) {
  const complaint = answer.startsWith("=") ? "" : answer.slice(1) || "No answer from the lab. Move a control to ask again.";
  if (!complaint) patch(found, answer.slice(1));
  found.classList.remove("stale");
  found.classList.toggle("void", complaint !== "");
  if (complaint) offerExports(null);
  offerUse(!complaint && !next && !found.querySelector("#tuned"));
  problem.textContent = showFault(complaint);
}

/** Points Report and CSV at a question, or at nothing. */
function offerExports(question) {
  for (const link of form.querySelectorAll("[data-export]")) {
    if (question) link.href = `${link.dataset.export}?${question}`;
    else link.removeAttribute("href");
  }
}

/** A house rule can be used only while the findings are those of its present text and settings. */
function offerUse(isShown) {
  for (const button of form.querySelectorAll("button[form=use]")) button.disabled = !isShown;
}

async function ask(tunes = false) {
  asking?.controller.abort();
  next = undefined;
  const mine = (asking = { controller: new AbortController(), since: performance.now() });
  const body = new URLSearchParams(new FormData(form));
  offerExports(body);
  if (tunes) body.set("tune", "true");
  if (keepsAddress) host.setQuery(new URLSearchParams([...body].filter(([name, value]) => value !== "" || name.startsWith("settings."))));
  working.querySelector("progress").value = 0;
  setTimeout(() => {
    if (asking !== mine) return;
    working.hidden = false;
    found.classList.add("stale");
  }, QUIET);
  const options = { method: "POST", body, headers: { "X-Fragment": "1" }, signal: mine.controller.signal };
  const answer = await host.ask(host.address().pathname, options).then(read).catch(() => "");
  if (asking !== mine) return;
  finish(answer);
  if (next?.eager) askIn(0);
}

function finish(answer) {
  asking = undefined;
  working.hidden = true;
  show(answer);
}

function askIn(delay, eager = false) {
  clearTimeout(next?.timer);
  next = { timer: setTimeout(() => ask(), delay), eager };
}

/** Shows each slider's value, and only the controls that count. */
function tidy() {
  for (const dial of form.querySelectorAll("[type=range]")) dial.closest("label").querySelector("b").textContent = dial.value;
  const chosen = new FormData(form);
  for (const control of form.querySelectorAll("[name=class], [name=level]")) control.closest("label").inert = Boolean(chosen.get("caster"));
  const picked = [...chosen.getAll("rules"), chosen.get("baseline")];
  for (const group of form.querySelectorAll("[data-ruleset]")) group.disabled = !picked.includes(group.dataset.ruleset);
}

/** Sets the controls to the question in the address. */
function restore() {
  const question = host.address().searchParams;
  for (const control of form.elements) {
    if (!question.has(control.name)) continue;
    if (control.type === "checkbox") control.checked = question.getAll(control.name).includes(control.value);
    else if (!control.options || [...control.options].some(({ value }) => value === question.get(control.name))) control.value = question.get(control.name);
  }
}

/** Several rulesets may have a setting of one name, which has one value for them all. */
function mirror(setting) {
  for (const twin of form.querySelectorAll(`[name="${CSS.escape(setting.name)}"]`)) {
    if (twin === setting) continue;
    twin.value = setting.value;
    if (twin.selectedIndex < 0) twin.value = "";
  }
}

on("input", "#lab", (_, { target }) => {
  if (target.name?.startsWith("settings.")) mirror(target);
  offerUse(false);
  tidy();
  if (target.matches("textarea, input:not([type])")) askIn(TYPING);
  else askIn(asking ? asking.since + PATIENCE - performance.now() : 0, true);
});

on("click", "#tune", () => {
  clearTimeout(next?.timer);
  ask(true);
  form.querySelector(".dials").scrollIntoView({ block: "start" });
});

on("submit", "#lab", (_, event) => event.preventDefault());

function stop() {
  clearTimeout(next?.timer);
  asking?.controller.abort();
  asking = next = undefined;
}

on("click", "#working button", () => {
  stop();
  finish("!Cancelled. Move a control to ask again.");
});

onEachPage(() => {
  stop();
  [form, found, problem, working] = ["lab", "found", "lab-problem", "working"].map((id) => document.getElementById(id));
  if (!form) return;
  keepsAddress = !form.classList.contains("editing");
  // In one column the controls stand above the answer, so most of them start folded.
  if (getComputedStyle(form.querySelector(".controls")).position === "static") form.querySelector(".controls > details")?.removeAttribute("open");
  if (keepsAddress) restore();
  tidy();
  ask();
});
