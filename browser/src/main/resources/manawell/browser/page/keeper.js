// Reads and writes the journal for a worker whose own storage would not last.
import { rewind, seek, transact } from "./journal.js";

let turn = Promise.resolve();

/** Gives the texts after the known ones. It stores `text` only if there are none. */
async function exchange({ known, text }) {
  const texts = [];
  try {
    seek(known);
    await transact((each) => texts.push(each), text ? () => (texts.length ? "" : text) : null);
    return { texts };
  } catch (error) {
    rewind();
    return { fault: { name: error?.name, message: error?.message } };
  }
}

export function keepJournalFor(worker) {
  worker.onmessage = ({ data, ports: [port] }) => (turn = turn.then(async () => port.postMessage(await exchange(data))));
}
