// Keeps a copy of the site for use offline. The build fills in the release and its files.
const BUILD = { release: "", files: [""] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Several copies of the site may share an origin.
const PREFIX = `${worker.registration.scope} `;
const CACHE = PREFIX + BUILD.release;
const HASHED = /-[0-9a-f]{8,}(_bg)?\.\w+$/;

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(BUILD.files.map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

/**
 * A page that is still open starts its workers with its own release's bindings.
 * @param {Cache} older
 */
async function keepBindings(older) {
  const request = (await older.keys()).find(({ url }) => HASHED.test(url) && url.endsWith(".js"));
  const response = request && (await older.match(request));
  if (request && response) await (await caches.open(CACHE)).put(request, response);
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  for (const name of older) {
    await keepBindings(await caches.open(name));
    await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const { pathname } = new URL(request.url);
  const cached = await caches.match(pathname.replace(/\/$/, "/index.html"), { cacheName: CACHE });
  if (!cached) return fetch(request);
  if (HASHED.test(pathname)) return cached;
  // Other files change between releases, so the network goes first unless it is down or slow.
  const fresh = fetch(request, { cache: "no-cache", signal: AbortSignal.timeout(3000) });
  // Browsers refuse to open a cached page that a host once redirected, so it is copied.
  return fresh.catch(() => new Response(cached.body, cached));
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
