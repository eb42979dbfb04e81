// The journal in IndexedDB. Its texts are numbered from 1, and a record holds one or more of them under the last's number.

/** So many texts are merged into one record, because a few large records are read much faster than many small ones. */
const MERGED = 100;

let database;
let known = 0; // How many texts the reader has been given.

const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function open() {
  const request = indexedDB.open("manawell", 1);
  request.onupgradeneeded = () => request.result.createObjectStore("journal", { keyPath: "last" });
  const opened = await result(request);
  opened.onversionchange = () => opened.close();
  return opened;
}

/** Makes the next `transact` read the journal from its start. */
export function rewind() {
  database?.close();
  database = undefined;
  known = 0;
}

/** Makes the next `transact` pass over so many texts. */
export function seek(count) {
  known = count;
}

/**
 * Gives `read` the texts that it has not had, and then stores the text that `write` returns, if there is one. No other
 * tab comes in between. This resolves once the text is on disk.
 */
export async function transact(read, write) {
  database ??= await open();
  const transaction = database.transaction("journal", write ? "readwrite" : "readonly", { durability: "strict" });
  const store = transaction.objectStore("journal");
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const work = async () => {
    for (const { last, texts } of await result(store.getAll(IDBKeyRange.lowerBound(known, true)))) {
      texts.slice(known - last).forEach((text) => read(text));
      known = last;
    }
    const text = write?.();
    if (!text) return;
    if (++known % MERGED) return store.add({ last: known, texts: [text] });
    const range = IDBKeyRange.lowerBound(known - MERGED, true);
    const earlier = await result(store.getAll(range));
    store.delete(range);
    store.add({ last: known, texts: [...earlier.flatMap((record) => record.texts), text] });
  };
  await Promise.all([
    ended,
    work().catch((error) => {
      // Half of a merge must not be kept. A transaction that has failed by itself throws here.
      try {
        transaction.abort();
      } finally {
        throw error;
      }
    }),
  ]);
}
