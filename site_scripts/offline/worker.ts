// The service worker. `site/offline.py` writes `SITE` above it, so it changes whenever a kept file does.
declare const self: ServiceWorkerGlobalScope;
declare const SITE: { version: string; files: string[]; noSignal: string };

const { scope } = self.registration;
const PREFIX = `wordle-tree ${scope} `;
const CACHE_NAME = PREFIX + SITE.version;
const NAMED_BY_CONTENT = /\.[\da-f]{10}[./]/;

/** How long the network has to answer before the kept copy of a page is shown. */
const PATIENCE_MS = 1000;
/** How long it has where there is no kept copy. */
const LIMIT_MS = 10_000;
/** How long it has for a file that no one is waiting for, which may stand in line behind all the others. */
const BACKGROUND_LIMIT_MS = 60_000;

/** Whether the last page went unanswered. Kept pages then show at once, until the network answers again. */
let isStalled = false;
let filling: Promise<void> | undefined;

const cache = () => caches.open(CACHE_NAME);

/** Hosts serve `x.html` also as `x`, and `index.html` as its folder, so all of those share a key. */
const keyOf = (address: string) =>
  new URL(address, scope).href
    .replace(/[?#].*/, "")
    .replace(/\.html$/, "")
    .replace(/\/index$/, "/");

const keptCopy = async (address: string) => (await cache()).match(keyOf(address));

/** The limit is on the start of the answer, since a long download on a slow line is no fault. */
async function fetchInTime(request: Request, options: RequestInit = {}): Promise<Response> {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), LIMIT_MS);
  try {
    return await fetch(request, { ...options, signal: controller.signal });
  } finally {
    clearTimeout(timer);
  }
}

/** A response that was redirected may not answer a navigation, so only its content is kept. */
async function keep(address: string, response: Response): Promise<void> {
  if (!response.ok) throw new Error(`${address} gave status ${response.status}`);
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  await (await cache()).put(keyOf(address), new Response(await response.blob(), { headers }));
}

async function keepIfMissing(file: string): Promise<void> {
  if (await keptCopy(file)) return;
  await keep(file, await fetch(file, { cache: "no-cache", signal: AbortSignal.timeout(BACKGROUND_LIMIT_MS) }));
}

/** Fetch whichever of the site's files the cache lacks. A browser that is short of space may empty it at any time. */
function fillCache(): Promise<void> {
  filling ??= Promise.all(SITE.files.map(keepIfMissing))
    .then(() => {})
    .finally(() => {
      filling = undefined;
    });
  return filling;
}

async function activate(): Promise<void> {
  const stale = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE_NAME);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** Such a file never changes, so it is fetched once. */
async function answerByContent(event: FetchEvent): Promise<Response> {
  const { request } = event;
  const kept = await keptCopy(request.url);
  if (kept) return kept;
  const response = await fetchInTime(request);
  if (response.ok) event.waitUntil(keep(request.url, response.clone()));
  return response;
}

async function noSignalPage(address: string): Promise<Response> {
  const folder = `${keyOf(address)}/`;
  if (await keptCopy(folder)) return Response.redirect(folder);
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  return new Response(SITE.noSignal.replace("{top}", scope), { headers });
}

/** The network comes first, so that a regenerated site shows at once. */
async function answerFromNetwork(event: FetchEvent): Promise<Response> {
  const { request } = event;
  const isPage = request.mode === "navigate";
  const kept = await keptCopy(request.url);
  const sent = fetchInTime(request, { cache: "no-cache" });
  const afterAnswer = sent.then(() => {
    isStalled = false;
    return isPage ? fillCache() : undefined;
  });
  event.waitUntil(afterAnswer.catch(() => {})); // the next visit tries again
  if (!kept) return isPage ? sent.catch(() => noSignalPage(request.url)) : sent;

  const tooLate = new Promise<undefined>((resolve) => setTimeout(resolve, isStalled ? 0 : PATIENCE_MS));
  const response = await Promise.race([sent.catch(() => kept), tooLate]);
  if (!response) isStalled = true;
  const isServerFault = response && response.status >= 500;
  return response && !isServerFault ? response : kept;
}

self.addEventListener("install", (event) => event.waitUntil(fillCache().then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const isNamedByContent = NAMED_BY_CONTENT.test(url.slice(scope.length));
  event.respondWith(isNamedByContent ? answerByContent(event) : answerFromNetwork(event));
});

export {};
