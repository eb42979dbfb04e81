// Sends forms. One press carries one request id through all its retries, so it happens once.
import { on, parse } from "./dom.js";
import { goTo } from "./host.js";
import { refresh } from "./live.js";
import { request } from "./network.js";
import { complain, dialog, showDialog, showToast } from "./overlays.js";
import { preview, settled } from "./previews.js";

const PAUSES = [500, 1_000, 2_000, 4_000];

/** For each form, its press that got no answer, and the notice that offers to try that press again. */
const unanswered = new WeakMap();

// crypto.randomUUID is missing on plain HTTP, which is how a phone reaches the table on a home network.
const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

async function post(url, body) {
  for (const pause of PAUSES) {
    const answer = await request(url, body);
    if (answer) return answer;
    await new Promise((resume) => setTimeout(resume, pause));
  }
  return null;
}

/** A form's fields. Each inside data-changes gets a twin, was.NAME, that holds its value as it was drawn. */
function fieldsOf(form, button) {
  const fields = new FormData(form, button?.isConnected && button.type === "submit" ? button : null);
  const drawn = document.createElement("form");
  drawn.append(...[...form.querySelectorAll("[data-changes]")].map((part) => part.cloneNode(true)));
  drawn.reset();
  for (const [name, value] of new FormData(drawn)) fields.append(`was.${name}`, value);
  return fields;
}

/** Takes away or renews whatever an earlier answer showed, which the refusal has outdated. */
async function showRefusal(text, form) {
  document.getElementById(form.dataset.into)?.replaceChildren();
  preview(form);
  await settled(form);
  complain(text, form);
}

function show({ response, text }, form) {
  if (!response.ok) return showRefusal(text, form);
  switch (response.headers.get("X-Show")) {
    case "page":
      goTo(text);
      // The form stays busy until the next page loads, or Back returns to this one.
      return new Promise((resume) => addEventListener("pageshow", resume));
    case "dialog":
      return showDialog(text);
    case "here": {
      const target = document.getElementById(form.dataset.into);
      target.replaceChildren(parse(text));
      target.dispatchEvent(new Event("patched", { bubbles: true }));
      return target.scrollIntoView({ block: "start" });
    }
    default:
      if (dialog.contains(form)) dialog.close();
      else if ("reset" in form.dataset) form.reset();
      showToast(parse(text));
      refresh();
  }
}

async function send(form, button, earlier) {
  await settled(form);
  const fields = fieldsOf(form, button);
  const url = button?.dataset.sendTo ?? button?.getAttribute("formaction") ?? form.getAttribute("action");
  const key = url + new URLSearchParams(fields);
  if (!fields.has("request")) fields.set("request", earlier?.key === key ? earlier.id : newId());
  const answer = await post(url, form.enctype === "multipart/form-data" ? fields : new URLSearchParams(fields));
  if (answer) return show(answer, form);
  const advice = form.isConnected ? "Try again: it will not count twice." : "The log shows whether that was done.";
  unanswered.set(form, { key, id: fields.get("request"), notice: complain(`No answer from the table. ${advice}`, form) });
}

async function submit(form, button) {
  if (form.getAttribute("aria-busy")) return;
  // Only a press beside the offer to try again repeats the earlier one. Once that is gone, a press is a new request.
  const earlier = unanswered.get(form)?.notice.isConnected ? unanswered.get(form) : null;
  unanswered.delete(form);
  form.setAttribute("aria-busy", "true");
  form.querySelector(".problem")?.replaceChildren();
  try {
    await send(form, button, earlier);
  } finally {
    form.removeAttribute("aria-busy");
  }
}

on("submit", "form[method=post]", (form, event) => {
  event.preventDefault();
  submit(form, event.submitter);
});

// A side action of a form, which Enter must not press in place of the main one.
on("click", "[data-send-to]", (button) => submit(button.form, button));
