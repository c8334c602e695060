// The service worker. `site/offline.py` writes `SITE` above it, so it changes whenever a kept file does.
declare const self: ServiceWorkerGlobalScope;
declare const SITE: { version: string; files: string[]; noSignal: string };

const { scope } = self.registration;
const PREFIX = `wordle-tree ${scope} `;
const PATIENCE_MS = 3000;
const NAMED_BY_CONTENT = /\.[\da-f]{10}[./]/;

const cache = () => caches.open(PREFIX + SITE.version);

/** Hosts serve `x.html` also as `x`, and `index.html` as its folder, so all of those share a key. */
const keyOf = (address: string) =>
  new URL(address, scope).href
    .replace(/[?#].*/, "")
    .replace(/\.html$/, "")
    .replace(/\/index$/, "/");

/** A response that was redirected may not answer a navigation, so only its content is kept. */
async function keep(address: string, response: Response): Promise<void> {
  if (!response.ok) throw new Error(address);
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  await (await cache()).put(keyOf(address), new Response(await response.blob(), { headers }));
}

async function install(): Promise<void> {
  await Promise.all(SITE.files.map(async (file) => keep(file, await fetch(file, { cache: "no-cache" }))));
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const stale = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + SITE.version);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** A file that is named by its content never changes. For any other the network comes first. */
async function answer(request: Request): Promise<Response> {
  const kept = await (await cache()).match(keyOf(request.url));
  if (NAMED_BY_CONTENT.test(request.url.slice(scope.length))) {
    const response = kept ?? (await fetch(request));
    if (!kept) keep(request.url, response.clone()).catch(() => {});
    return response;
  }
  const sent = fetch(request, { cache: "no-cache" });
  if (kept) {
    const slow = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
    return Promise.race([sent.then((response) => (response.status < 500 ? response : kept)).catch(() => kept), slow]);
  }
  if (request.mode !== "navigate") return sent;
  return sent.catch(async () => {
    const folder = `${keyOf(request.url)}/`;
    if (await (await cache()).match(folder)) return Response.redirect(folder);
    return new Response(SITE.noSignal.replace("{top}", scope), {
      headers: { "Content-Type": "text/html; charset=utf-8" },
    });
  });
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(answer(event.request));
});

export {};
