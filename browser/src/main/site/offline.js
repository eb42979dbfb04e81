// Keeps a hosted copy's files in the browser, so that it opens with no network. It never touches the campaigns.
// A new build changes this file, which makes the browser fetch the new page; that is shown from the next opening on.
const BUILD = "@build@";
const PAGE = new URL(location).searchParams.has("older") ? "older.html" : "index.html";
const PREFIX = `manawell ${registration.scope} `;
const FILES = ["manifest.webmanifest", "icon-192.png", "icon-512.png"];

async function fetchAll() {
  const page = await (await fetch(`${PAGE}?${BUILD}`, { cache: "reload" })).text();
  // A host may still hand out the former page for a while, or only a part of the new one. The browser then tries again later.
  if (!page.includes(`data-build="${BUILD}"`)) throw new Error(`${PAGE} is not of this build`);
  const cache = await caches.open(PREFIX + BUILD);
  await cache.addAll(FILES);
  await cache.put(PAGE, new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  await skipWaiting();
}

async function dropOthers() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + BUILD);
  await Promise.all(others.map((name) => caches.delete(name)));
}

async function cachedOrFetched(request) {
  const file = request.url.slice(registration.scope.length).replace(/[?#].*/, "").replace(/^(index(\.html)?)?$/, PAGE);
  const cached = request.url.startsWith(registration.scope) && (await caches.match(file, { cacheName: PREFIX + BUILD }));
  return cached || fetch(request);
}

addEventListener("install", (event) => event.waitUntil(fetchAll()));
addEventListener("activate", (event) => event.waitUntil(dropOthers()));
addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(cachedOrFetched(event.request)));
