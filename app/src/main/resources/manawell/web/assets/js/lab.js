// Keeps the Lab's findings in step with its controls.
import { on, patch } from "./dom.js";
import { showFault } from "./editor.js";

const PATIENCE = 600; // A younger question is left to finish, so that charts move during a drag.
const QUIET = 350; // Quicker answers show no progress.
const TYPING = 300;

const form = document.getElementById("lab");
const found = document.getElementById("found");
const problem = document.getElementById("lab-problem");
const working = document.getElementById("working");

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
  found.classList.toggle("stale", complaint !== "");
  problem.textContent = showFault(complaint);
}

async function ask() {
  asking?.controller.abort();
  next = undefined;
  const mine = (asking = { controller: new AbortController(), since: performance.now() });
  const body = new URLSearchParams(new FormData(form));
  for (const link of form.querySelectorAll("[data-export]")) link.search = body;
  working.querySelector("progress").value = 0;
  setTimeout(() => {
    if (asking !== mine) return;
    working.hidden = false;
    found.classList.add("stale");
  }, QUIET);
  const options = { method: "POST", body, headers: { "X-Fragment": "1" }, signal: mine.controller.signal };
  const answer = await fetch(location.pathname, options).then(read).catch(() => "");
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
  next = { timer: setTimeout(ask, delay), eager };
}

/** Shows each slider's value, and only the controls that count. */
function tidy() {
  for (const dial of form.querySelectorAll("[type=range]")) dial.closest("label").querySelector("b").textContent = dial.value;
  const picked = new FormData(form).getAll("rules");
  for (const group of form.querySelectorAll("[data-ruleset]")) group.disabled = !picked.includes(group.dataset.ruleset);
}

on("input", "#lab", (_, { target }) => {
  tidy();
  if (target.matches("textarea, input:not([type])")) askIn(TYPING);
  else askIn(asking ? asking.since + PATIENCE - performance.now() : 0, true);
});

on("submit", "#lab", (_, event) => event.preventDefault());

on("click", "#working button", () => {
  clearTimeout(next?.timer);
  asking?.controller.abort();
  finish("!Cancelled. Move a control to ask again.");
});

tidy();
ask();
