// Opens the site from a copy, whatever the host is doing. The build fills in the release and its files.
// The browser looks for a new version of this script on each visit, and that brings a new release.
/** @type {{ release: string, files: Record<string, string> }} Each file's name and integrity. */
const BUILD = { release: "", files: {} };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Several copies of the site may share an origin.
const PREFIX = `${worker.registration.scope} `;
const CACHE = PREFIX + BUILD.release;
const PAGE = "index.html";
const HASHED = /-[0-9a-f]{8,}(_bg)?\.\w+$/;
const LOADED_BY_WORKERS = /\/(app-\w+\.js|rest-\w+\.wasm|(engine|files)-[\w-]+\.(js|wasm))$/;
const LANGUAGE = new URL(location.href).searchParams.get("lang");

/** @type {Promise<void> | undefined} */
let filling;

/**
 * One of this release's files, and not a stale one or a page of excuses.
 * @param {string} name
 */
async function fetchVerified(name) {
  const response = await fetch(name, { cache: "no-cache", integrity: BUILD.files[name] });
  // Hosts add to a page, so it has no integrity. It names every file that has a hash.
  const page = name === PAGE && (await response.clone().text());
  const isStale = page !== false && Object.keys(BUILD.files).some((file) => HASHED.test(file) && !page.includes(file));
  if (!response.ok || isStale) throw new Error(`${name} is not of this release`);
  return response;
}

/** All of the release or none of it, so that the copy is never a mixture. Of the catalogues, only the visitor's. */
async function storeRelease() {
  const names = Object.keys(BUILD.files).filter((name) => !name.endsWith(".ftl") || name.startsWith(`${LANGUAGE}-`));
  const responses = await Promise.all(names.map(fetchVerified));
  const cache = await caches.open(CACHE);
  const store = (/** @type {string} */ name) => cache.put(name, responses[names.indexOf(name)]);
  await Promise.all(names.filter((name) => name !== PAGE).map(store));
  await store(PAGE);
}

const fill = () => (filling ??= storeRelease().finally(() => (filling = undefined)));

/**
 * A page that is still open starts its workers with its own release's code.
 * @param {Cache} older
 */
async function keepWorkerCode(older) {
  const [page, cache] = await Promise.all([older.match(PAGE).then((it) => it?.text()), caches.open(CACHE)]);
  for (const request of await older.keys()) {
    const isItsOwn = LOADED_BY_WORKERS.test(request.url) && page?.includes(request.url.replace(/.*\//, ""));
    const response = isItsOwn && !(await cache.match(request)) && (await older.match(request));
    if (response) await cache.put(request, response);
  }
}

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function leave() {
  await worker.registration.unregister();
  await Promise.all((await ownCaches()).map((name) => caches.delete(name)));
}

async function activate() {
  for (const name of (await ownCaches()).filter((it) => it !== CACHE)) {
    await keepWorkerCode(await caches.open(name));
    await caches.delete(name);
  }
  await worker.clients.claim();
}

/** Gives up the address if another site now answers there. An outage answers with no page at all. */
async function leaveIfReplaced() {
  if ((await fetch(location.href, { method: "HEAD", cache: "no-store" })).status !== 404) return;
  const page = await fetch("./", { cache: "no-store" });
  if (page.ok && !(await page.text()).includes("data-engine-wasm")) await leave();
}

/** @param {FetchEvent} event */
async function respond(event) {
  const path = new URL(event.request.url).pathname.replace(/\/$/, `/${PAGE}`);
  const [name, isVisit] = [path.replace(/.*\//, ""), event.request.mode === "navigate"];
  const cached = await caches.match(path, { cacheName: CACHE });
  // If the caches were cleared and the host cannot refill them now, a later visit will.
  if (isVisit) event.waitUntil((cached ? leaveIfReplaced() : fill()).catch(() => {}));
  // Browsers refuse to open a cached page that a host once redirected, so it is copied.
  if (cached) return cached.redirected ? new Response(cached.body, cached) : cached;
  if (!name.endsWith(".ftl") || !(name in BUILD.files)) return fetch(event.request);
  const catalogue = await fetchVerified(name);
  await (await caches.open(CACHE)).put(name, catalogue.clone()).catch(() => {});
  return catalogue;
}

if (BUILD.release) {
  worker.addEventListener("install", (event) => event.waitUntil(fill().then(() => worker.skipWaiting())));
  worker.addEventListener("activate", (event) => event.waitUntil(activate()));
  worker.addEventListener("fetch", (event) => event.respondWith(respond(event)));
} else {
  // `make run` fills in no release, so that nothing stays behind on its port.
  worker.addEventListener("install", () => worker.skipWaiting());
  worker.addEventListener("activate", (event) => event.waitUntil(leave()));
}
