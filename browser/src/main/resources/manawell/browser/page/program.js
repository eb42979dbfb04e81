// Unpacks the compiled program, which the page holds gzipped and in base 64.

async function unpack(id) {
  const packed = document.getElementById(id)?.textContent;
  if (!packed) return null;
  const { body } = await fetch(`data:;base64,${packed}`);
  return new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** The address of a worker's script, and what the worker must be sent first. */
export const program = (async () => {
  const [worker, resources, wasm] = await Promise.all(["worker", "resources", "wasm"].map(unpack));
  // The lab's report carries some of the page's style sheets.
  const styles = [...document.querySelectorAll("style[data-file]")].map((style) => [`manawell/web/assets/${style.dataset.file}`, style.textContent]);
  return { script: URL.createObjectURL(new Blob([worker], { type: "text/javascript" })), start: { resources, styles, wasm } };
})();
