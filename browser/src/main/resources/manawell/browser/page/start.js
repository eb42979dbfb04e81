// The browser edition's script: those of all the pages, and what takes the place of a server.
import "./main.js";
import "./lab.js";
import "./navigation.js";
import { ask } from "./host.js";

globalThis.manawell = {
  /** Answers a route of the API. A body that is not text or a file is sent as JSON, and an answer in JSON is parsed. */
  async request(method, path, body = "") {
    const sent = typeof body === "string" || body instanceof Blob ? body : JSON.stringify(body);
    const response = await ask(path, { method: method.toUpperCase(), body: sent });
    const isJson = response.headers.get("Content-Type")?.startsWith("application/json");
    return { status: response.status, body: await (isJson ? response.json() : response.text()) };
  },
};

// A file on disk needs no network, and cannot be installed.
if (location.protocol.startsWith("http")) {
  document.head.append(document.getElementById("hosted").content);
  navigator.serviceWorker?.register(document.getElementById("wasm") ? "offline.js" : "offline.js?older").catch(console.warn);
}
