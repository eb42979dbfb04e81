// Carries requests to the compiled program, which runs in one worker for the table and in another for the lab.
import { keepJournalFor } from "./keeper.js";
import { program } from "./program.js";

const pairs = (fields) => [...fields].filter(([, value]) => typeof value === "string").flat();
const isHosted = location.protocol.startsWith("http");

/** WebKit gives the worker of a page from disk a storage of its own, which is gone when the browser quits. */
const isRelayed = !isHosted && navigator.vendor.startsWith("Apple");

/** A larger file goes to the worker unread, so that it can be refused without being loaded. */
const READ_WHOLE = 64 << 20;

let promised = navigator.storage?.persisted?.().catch(() => false);
let table;
let lab;
let labsTurn = Promise.resolve();

async function startWorker(isLab) {
  const { script, start } = await program;
  const worker = new Worker(script);
  keepJournalFor(worker);
  worker.postMessage({ ...start, isLab, isRelayed });
  return worker;
}

/** Resolves with the worker's answer. Whatever it sends ahead of that goes to `parts`. */
function send(worker, request, parts) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(request, [port2]);
  return new Promise((resolve, reject) => {
    worker.onerror = reject;
    port1.onmessage = ({ data }) => {
      if (data.part) return parts(data.part);
      port1.close();
      if (data.failure) reject(new Error(data.failure));
      else resolve(data);
    };
  });
}

function response({ status, headers }, body) {
  const named = new Headers();
  for (let i = 0; i < headers.length; i += 2) named.set(headers[i], headers[i + 1]);
  return new Response(body, { status, headers: named });
}

/** A busy worker hears nothing, so a question is cancelled by ending the worker. */
function askLab(request, signal) {
  return new Promise((resolve, reject) => {
    let stream;
    const body = new ReadableStream({ start: (controller) => (stream = controller) });
    const cancelled = new Promise((_, cancel) => signal?.addEventListener("abort", () => cancel(signal.reason)));
    let begun;
    const showPart = (part) => {
      // What the worker sent just before it was ended still arrives.
      if (signal?.aborted) return;
      stream.enqueue(part);
      resolve((begun ??= new Response(body)));
    };
    cancelled.catch(reject);
    labsTurn = labsTurn.then(async () => {
      if (signal?.aborted) return;
      try {
        lab ??= await startWorker(true);
        const answer = await Promise.race([send(lab, request, showPart), cancelled]);
        stream.enqueue(answer.body);
        stream.close();
        resolve(begun ?? response(answer, body));
      } catch (error) {
        lab?.terminate();
        lab = undefined;
        stream.error(error);
        reject(error);
      }
    });
  });
}

/** In WebKit, the worker of a page from disk cannot read a Blob, so it is sent bytes. */
async function carried([field, content]) {
  if (typeof content === "string") return [field, new TextEncoder().encode(content).buffer];
  return [field, content.size > READ_WHOLE ? content : await content.arrayBuffer()];
}

/** Answers as `fetch` would from a server. Only a question for the lab heeds its signal. */
export async function answer(url, { method = "GET", body = "", headers = {}, signal } = {}) {
  const isForm = body instanceof FormData || body instanceof URLSearchParams;
  const files = isForm ? [...body].filter(([, file]) => file.name) : [["", body]];
  const request = {
    method,
    path: url.pathname,
    query: pairs(url.searchParams),
    form: isForm ? pairs(body) : [],
    files: new Map(await Promise.all(files.map(carried))),
    headers: { ...headers, "X-Storage-Promised": (await promised) ? "yes" : null, "X-Page-Address": isHosted ? location.origin + location.pathname : null },
  };
  const answered = await send(await (table ??= startWorker(false)), request);
  if (answered.forLab) return signal?.aborted ? Promise.reject(signal.reason) : askLab(request, signal);
  const result = response(answered, answered.body);
  if (method !== "GET" && result.headers.has("X-Changed")) dispatchEvent(new CustomEvent("changed", { detail: result.headers.get("X-Changed") }));
  return result;
}

// Some browsers ask the user, so this waits until there is something to keep, and no request waits for her answer.
addEventListener("changed", function askToKeep({ detail }) {
  if (detail !== "stored") return;
  removeEventListener("changed", askToKeep);
  navigator.storage?.persist?.().then((granted) => (promised = granted), () => {});
});
