// Sends forms. A submission carries one request id through all its retries, so it happens once.
import { on, parse, patch } from "./dom.js";
import { refresh } from "./live.js";
import { complain, dialog, showDialog, showToast } from "./overlays.js";
import { settled } from "./previews.js";

const PAUSES = [500, 1_000, 2_000, 4_000];
const unanswered = new Map();

// crypto.randomUUID is missing on plain HTTP, which is how a phone reaches the table on a home network.
const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

async function post(url, body) {
  for (const pause of PAUSES) {
    const response = await fetch(url, {
      method: "POST",
      body,
      headers: { "X-Fragment": "1" },
      signal: AbortSignal.timeout(20_000),
    }).catch(() => null);
    const text = await response?.text().catch(() => undefined);
    if (text !== undefined && response.status < 502) return { response, text };
    await new Promise((resume) => setTimeout(resume, pause));
  }
  return null;
}

function show({ response, text }, form) {
  if (!response.ok) return complain(text, form);
  switch (response.headers.get("X-Show")) {
    case "page":
      location.assign(text);
      // The form stays busy until this page is gone, or is come back to.
      return new Promise((resume) => addEventListener("pageshow", resume));
    case "dialog":
      return showDialog(text);
    case "here": {
      const target = document.getElementById(form.dataset.into);
      patch(target, text);
      return target.scrollIntoView({ block: "start" });
    }
    default:
      if (dialog.contains(form)) dialog.close();
      else if ("reset" in form.dataset) form.reset();
      showToast(parse(text));
      refresh();
  }
}

async function send(form, button) {
  await settled(form);
  const fields = new FormData(form, button?.isConnected && button.type === "submit" ? button : null);
  const url = button?.dataset.sendTo ?? button?.getAttribute("formaction") ?? form.getAttribute("action");
  const key = url + new URLSearchParams(fields);
  // Pressing again after "no answer" repeats that request, in case it did arrive.
  if (!fields.has("request")) fields.set("request", unanswered.get(key) ?? newId());
  const answer = await post(url, form.enctype === "multipart/form-data" ? fields : new URLSearchParams(fields));
  if (answer) {
    unanswered.clear();
    await show(answer, form);
  } else {
    unanswered.set(key, fields.get("request"));
    complain("No answer from the table. Try again: it will not count twice.", form);
  }
}

async function submit(form, button) {
  if (form.getAttribute("aria-busy")) return;
  form.setAttribute("aria-busy", "true");
  form.querySelector(".problem")?.replaceChildren();
  try {
    await send(form, button);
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
