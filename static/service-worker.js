// Opens the site from a copy, whatever the host is doing. The build fills in the release and its files.
// The browser looks for a new version of this script on each visit, and that brings a new release.
const BUILD = { release: "", files: [""] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Several copies of the site may share an origin.
const PREFIX = `${worker.registration.scope} `;
const CACHE = PREFIX + BUILD.release;
const LOADED_BY_WORKERS = [/\/app-\w+\.js$/, /\/engine-\w+\.js$/, /\/engine-\w+\.wasm$/];

/** @type {Promise<void> | undefined} */
let filling;

/** All of the release or none of it, so that the copy is never a mixture. */
function fill() {
  const requests = BUILD.files.map((file) => new Request(file, { cache: "no-cache" }));
  filling ??= caches.open(CACHE).then((cache) => cache.addAll(requests)).finally(() => (filling = undefined));
  return filling;
}

/**
 * A page that is still open starts its workers with its own release's code.
 * @param {Cache} older
 */
async function keepWorkerCode(older) {
  const [requests, cache] = await Promise.all([older.keys(), caches.open(CACHE)]);
  for (const pattern of LOADED_BY_WORKERS) {
    // A release's own files come first in its cache.
    const request = requests.find(({ url }) => pattern.test(url));
    const response = request && !(await cache.match(request)) && (await older.match(request));
    if (request && response) await cache.put(request, response);
  }
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  for (const name of older) {
    await keepWorkerCode(await caches.open(name));
    await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {FetchEvent} event */
async function respond(event) {
  const path = new URL(event.request.url).pathname.replace(/\/$/, "/index.html");
  const cached = await caches.match(path, { cacheName: CACHE });
  // Browsers refuse to open a cached page that a host once redirected, so it is copied.
  if (cached) return cached.redirected ? new Response(cached.body, cached) : cached;
  // The caches were cleared. If the host cannot refill them now, a later visit will.
  if (event.request.mode === "navigate") event.waitUntil(fill().catch(() => {}));
  return fetch(event.request);
}

worker.addEventListener("install", (event) => event.waitUntil(fill().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event)));
