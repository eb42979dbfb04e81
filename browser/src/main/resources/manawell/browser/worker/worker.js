// Hands the page's requests to the compiled program, one at a time, and answers once their changes are stored.
import { rewind, transact } from "./journal.js";
import { OVERTAKEN, relayed } from "./relay.js";

// The rules throw for each refusal, and the lab meets millions. The compiled names would tell a reader nothing anyway.
Error.stackTraceLimit = 0;

let engine;
let isLab;
let journal;

/** A request as the program's `Call` describes it. */
class Call {
  constructor({ method, path, query, form, files, headers }, port) {
    Object.assign(this, { method, path, query, form, files, headers, port });
  }

  header(name) {
    return this.headers[name] ?? null;
  }

  hasFile(field) {
    return this.files.has(field);
  }

  read(field, from, length) {
    const piece = this.files.get(field)?.slice(from, from + length) ?? 0;
    return new Int8Array(piece instanceof Blob ? new FileReaderSync().readAsArrayBuffer(piece) : piece);
  }

  flush(part) {
    this.port.postMessage({ part: new Uint8Array(part) });
  }

  answer(status, headers, body) {
    this.answered = { status, headers: [...headers], body: new Uint8Array(body) };
  }

  passToLab() {
    this.answered = { forLab: true };
  }
}

/** Drops what the program knows of the journal, which may no longer be what is stored. */
function forget() {
  engine.forget();
  journal.rewind();
}

/** The text to store. */
function serve(call) {
  try {
    return engine.serve(call);
  } catch (error) {
    call.crash = error;
    return "";
  }
}

async function serveStored(call) {
  await journal.transact((text) => engine.catchUp(text), isLab ? null : () => serve(call));
  // The lab's questions change nothing, and must not keep the table waiting for the journal.
  if (isLab) serve(call);
}

/** Chromium tells a forbidden store from a broken one only by its message. */
const faultOf = (error) => (/denied permission/.test(error?.message) ? "SecurityError" : (error?.name ?? "AbortError"));

async function handle(call) {
  let fault = await serveStored(call).then(() => null, faultOf);
  if (fault && !call.answered) {
    // The connection may only have been lost, as when a phone has put the page to sleep.
    forget();
    fault = await serveStored(call).then(() => null, faultOf);
  }
  if (fault === OVERTAKEN) {
    forget();
    return handle(Object.assign(call, { answered: undefined }));
  }
  if (fault) {
    let needsStore = true;
    if (!call.answered) {
      forget();
      call.headers["X-Storage-Fault"] = fault;
      needsStore = serve(call) !== "";
    }
    forget();
    // A page or an export is still shown, though the note that it was opened is not kept.
    if ((needsStore && call.method !== "GET") || call.answered?.status === 404) engine.explainStorage(call, fault);
  }
  if (call.crash) {
    forget();
    engine.explainCrash(call, String(call.crash.stack ?? call.crash));
  }
  call.port.postMessage(call.answered);
}

async function start(first) {
  isLab = first.isLab;
  journal = first.isRelayed ? relayed : { rewind, transact };
  globalThis.resources = { ...JSON.parse(new TextDecoder().decode(first.resources)), ...Object.fromEntries(first.styles) };
  const { Engine } = first.wasm ? (await TeaVM.wasmGC.load(first.wasm)).exports : self;
  engine = new Engine(isLab);
}

let started;
let turn = Promise.resolve();
onmessage = ({ data, ports: [port] }) => {
  if (!port) return (started = start(data)).catch(() => {});
  turn = turn
    .then(() => started)
    .then(() => handle(new Call(data, port)))
    .catch((error) => port.postMessage({ failure: String(error) }));
};
