// The journal as the page's keeper.js holds it. This offers what journal.js does, but another tab may come in between.

/** The name of the fault when another tab has stored something first. The request must then be served again. */
export const OVERTAKEN = "Overtaken";

let known = 0;

function askPage(text) {
  const { port1, port2 } = new MessageChannel();
  postMessage({ known, text }, [port2]);
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) => {
      port1.close();
      if (data.fault) reject(data.fault);
      else resolve(data.texts);
    };
  });
}

export const relayed = {
  rewind: () => (known = 0),

  async transact(read, write) {
    const texts = await askPage();
    texts.forEach((text) => read(text));
    known += texts.length;
    const text = write?.();
    if (!text) return;
    if ((await askPage(text)).length) throw { name: OVERTAKEN };
    known++;
  },
};
