// Chooses a language and starts the app, or says why it cannot start. Everything is asked for at once.
// The build joins it into one plain script, so that it runs before the first paint, and in a frame that refuses modules.
import { showFirstPage } from "./first-page.js";
import { expectRest } from "./rest.js";

const { script = "", wasm = "", rest: restAddress = "", languages = "{}" } = /** @type {HTMLElement} */ (document.currentScript).dataset;
/** @type {Record<string, { name: string, file: string }>} The build lists them, English first. */
const offered = JSON.parse(languages);
const tags = Object.keys(offered);
const NOT_PLAIN = /[#?&](?!(tour|size|start|end|closed|zero|look|step|axes|lang|embed)=)[\w-]+=/;
const link = location.hash.includes("=") ? location.hash : location.search;

/** @param {(string | undefined)[]} wishes */
const granted = (wishes) => wishes.map((wish) => String(wish).toLowerCase().split(/[-_]/)[0]).filter((tag) => tags.includes(tag));

function chosenLanguage() {
  try {
    return JSON.parse(localStorage["knights-tour.settings"]).language;
  } catch {
    return undefined;
  }
}

/** @param {string} tag */
async function fetchCatalogue(tag) {
  const response = await fetch(offered[tag].file);
  const text = await response.text();
  // Some hosts answer for a missing file with a page of their own.
  if (!/^language-name =/m.test(text)) throw new Error(`${response.status} for ${offered[tag].file}`);
  return text;
}

const favourites = granted([...navigator.languages, ...tags]);
const wishes = new Set([...granted([/.*[#?&]lang=([\w-]+)/i.exec(link)?.[1], chosenLanguage()]), ...favourites]);
/** @type {Worker | undefined} */
let worker;
/** @type {{ source: WebAssembly.Module | string }} */
const rest = { source: restAddress };

/** What src/web/browser/launch.rs reads. */
const launch = {
  offered: tags.flatMap((tag) => [tag, offered[tag].name]),
  favourite: favourites[0],
  spoken: [...wishes][0],
  catalogue: "",
  fetchCatalogue,
  takeWorker: () => worker,
  restOfModule: () => rest.source,
};
Object.assign(window, { launch });
document.documentElement.lang = launch.spoken;

/** Offline, the language that is at hand is better than none. */
async function learn() {
  let failure;
  for (const tag of wishes) {
    try {
      launch.catalogue = await fetchCatalogue(tag);
      return void (document.documentElement.lang = launch.spoken = tag);
    } catch (error) {
      failure ??= error;
    }
  }
  throw failure;
}

const learnt = learn();
const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
const isEmbedded = /[#?&]embed=1/.test(link);
if (!isEmbedded) parsed.then(() => showFirstPage(launch.spoken, !location.search && !location.hash));
/** Settles once the words of the first page can be changed, or never will be. */
const ready = Promise.allSettled([learnt, parsed]);

/** @param {string | undefined} id A message of one line. */
const say = (id) => new RegExp(`^${id} = (.+)`, "m").exec(launch.catalogue)?.[1];

ready.then(() => {
  for (const element of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-say]"))) {
    element.textContent = say(element.dataset.say) ?? element.textContent;
    delete element.dataset.say;
  }
});

/**
 * @param {string} id
 * @param {string} english For when the catalogue could not be had either.
 * @param {unknown} [cause]
 */
async function explain(id, english, cause) {
  await ready;
  document.getElementById("first")?.remove();
  const message = document.getElementById("loading-message");
  message?.setAttribute("role", "alert");
  message?.replaceChildren(say(id) ?? english, cause ? ` (${cause})` : "");
}

/** @param {unknown} [cause] */
const explainAge = (cause) => explain("start-too-old", "This browser is too old for the page.", cause);

/** The app was stopped in the middle of something, and cannot go on. */
function explainLoss() {
  const app = document.getElementById("app");
  app?.setAttribute("role", "alert");
  app?.replaceChildren(say("start-not-loaded") ?? "");
}

/** Without a service worker the page only loses its offline copy. A frame stores nothing. */
function keepCopy() {
  if (window !== top || isEmbedded) return;
  navigator.serviceWorker?.register(`service-worker.js?lang=${launch.spoken}`).then((it) => it.update()).catch(() => {});
}

/**
 * @param {string} address
 * @param {AbortSignal} [signal]
 */
async function compile(address, signal) {
  const response = await fetch(address, { signal });
  const type = response.headers.get("content-type");
  if (!response.ok || type?.includes("html")) throw new Error(`${response.status} for ${address}`);
  return type === "application/wasm" ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
}

async function start() {
  worker = new Worker("worker.js", { type: "module" });
  worker.onerror = () => (worker = undefined);
  worker.postMessage({ script });
  const [first, download] = [compile(wasm), new AbortController()];
  // A plain tour is drawn without the rest of the module, which must not share the line with it.
  const canBeginEarly = !NOT_PLAIN.test(link) && !navigator.serviceWorker?.controller;
  const second = restAddress ? (canBeginEarly ? first : Promise.resolve()).then(() => compile(restAddress, download.signal)) : undefined;
  // If it fails, it is asked for again when it is needed.
  const settled = second?.then((it) => (rest.source = it), () => undefined);
  const [app, module] = await Promise.all([import(script), first, learnt, ready, canBeginEarly || second]);
  const exports = await app.default({ module_or_path: module });
  if (restAddress) expectRest(exports, rest, explainLoss, download);
  app.show();
  await settled;
}

if (location.protocol === "file:") {
  explain("start-from-disk", "Browsers do not run this page from a disk. Put it on a web server.");
} else if (window.origin === "null") {
  explain("start-sandboxed", 'This frame\'s sandbox keeps the board from working. Its page must allow "allow-scripts allow-same-origin".');
} else if (typeof WebAssembly !== "object") {
  explain("start-no-wasm", "This page needs WebAssembly.");
} else if (!CSS.supports("selector(:has(a))") || !CSS.supports("height", "1svh")) {
  explainAge();
} else {
  start()
    .catch((error) => {
      if (error instanceof WebAssembly.CompileError) return explainAge(error);
      return explain("start-not-loaded", "The app could not be loaded. Check your connection and reload.", error);
    })
    // Also after a failure, which a newer copy may mend.
    .finally(keepCopy);
}
