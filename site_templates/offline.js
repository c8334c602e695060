// The service worker. `VERSION` and `FILES` are written above this when the site is rendered.
// The network comes first, so a regenerated site shows at once. Its new version replaces the cache.
const PREFIX = `wordle-tree ${registration.scope} `;
const PATIENCE_MS = 3000;
const fresh = (address) => new Request(address, { cache: "no-cache" });

addEventListener("install", (event) => {
  event.waitUntil(
    caches
      .open(PREFIX + VERSION)
      .then((cache) => cache.addAll(FILES.map(fresh)))
      .then(() => skipWaiting()),
  );
});

addEventListener("activate", (event) => {
  const isStale = (name) => name.startsWith(PREFIX) && name !== PREFIX + VERSION;
  const clear = (names) => Promise.all(names.filter(isStale).map((name) => caches.delete(name)));
  event.waitUntil(
    caches
      .keys()
      .then(clear)
      .then(() => clients.claim()),
  );
});

async function answer(request) {
  const cache = await caches.open(PREFIX + VERSION);
  const kept = await cache.match(request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html"));
  const sent = fetch(request, { cache: "no-cache" });
  if (kept) {
    const slow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
    return Promise.race([
      sent.then(
        (response) => (response.status < 500 ? response : kept),
        () => kept,
      ),
      slow,
    ]);
  }
  if (request.mode !== "navigate") return sent;
  const page = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
    <title>No signal</title><main style="font:1.1rem/1.5 system-ui;margin:2rem"><h1>No signal</h1>
    <p>This page needs one. <a href="${registration.scope}index.html">Play</a>, Review and Find work without.</main>`;
  return sent.catch(() => new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
}

addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(registration.scope))
    event.respondWith(answer(event.request));
});
