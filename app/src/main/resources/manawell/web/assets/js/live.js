// Keeps <main> in step with the campaign. The stream opens with the whole page, so reconnecting is catching up.
import { patch } from "./dom.js";

const main = document.querySelector("main");
const notice = document.getElementById("connection");
const SILENCE = 35_000; // The server speaks at least every 15 seconds.
const RETRY = 2_000;
let stream;
let timer;

const address = (mode) => {
  const url = new URL(location.href);
  url.searchParams.set("live", mode);
  return url;
};

function close() {
  stream?.close();
  clearTimeout(timer);
  delete document.body.dataset.connected;
}

function connect() {
  close();
  // A browser allows six connections to a host, so tabs in the background give theirs up.
  if (document.hidden) return;
  stream = new EventSource(address("stream"));
  stream.addEventListener("page", (event) => {
    patch(main, event.data);
    heard();
  });
  stream.addEventListener("beat", heard);
  stream.onerror = lost;
  timer = setTimeout(lost, 3 * RETRY);
}

function heard() {
  document.body.dataset.connected = "";
  notice.textContent = "";
  clearTimeout(timer);
  timer = setTimeout(lost, SILENCE);
}

function lost() {
  close();
  notice.textContent = "Connection lost. This page will catch up by itself.";
  timer = setTimeout(connect, RETRY);
  refresh();
}

/** Fetches the page once, for when no stream brings it. If access to it has ended, shows why. */
export async function refresh() {
  const connected = () => "connected" in document.body.dataset;
  if (!("live" in main.dataset) || connected()) return;
  const response = await fetch(address("once")).catch(() => null);
  if (response?.ok) {
    const html = await response.text();
    if (!connected()) patch(main, html);
  } else if ([401, 403, 404].includes(response?.status)) {
    location.reload();
  }
}

if ("live" in main.dataset) {
  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  addEventListener("offline", lost);
  addEventListener("pageshow", (event) => event.persisted && connect());
  addEventListener("pagehide", close);
  connect();
}
