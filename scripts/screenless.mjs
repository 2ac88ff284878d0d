// Runs the app in Node, on a document with no screen.
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Window } from "happy-dom";

export const [DARK, TOUCH, STILL] = ["(prefers-color-scheme: dark)", "(pointer: coarse)", "(prefers-reduced-motion: reduce)"];
/** Any size with room for the numbers will do, since the style sheet scales the board. */
const FRAME = { x: 0, y: 0, left: 0, top: 0, width: 600, height: 600 };
const PATIENCE_MILLISECONDS = 120_000;
/** What the app's bindings look up by name. Node has some of its own, which the document would refuse. */
const DOM_NAMES = /^(Window|Document|Node|Text|Element|ShadowRoot|ResizeObserver|(HTML|SVG)\w*Element|\w*Event|EventTarget)$/;

let copies = 0;

/** The app, from the path of its bindings and the bytes of its module. `instances` gathers each copy's exports. */
export async function loadApp(script, bytes) {
  // Node would take a `.js` file outside a package for CommonJS.
  const folder = mkdtempSync(join(tmpdir(), "knights-tour-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  copyFileSync(script, join(folder, "app.mjs"));
  return { script: pathToFileURL(join(folder, "app.mjs")), module: await WebAssembly.compile(bytes), instances: [] };
}

/** A way to call a fresh copy of the app, which takes `scope` for its global object. */
async function copyOf({ script, module, instances }, scope) {
  const bindings = await import(`${script}?copy=${copies++}`);
  instances.push(await bindings.default({ module_or_path: module }));
  return (name, ...values) => {
    globalThis.self = scope;
    bindings[name](...values);
  };
}

export const frame = (window) => new Promise((go) => window.requestAnimationFrame(() => setTimeout(go, 20)));

/** With a clock that races, so that a long job reports its progress on any machine. */
function slowly(work) {
  const { now } = Date;
  let time = now();
  Date.now = () => (time += 20);
  work();
  Date.now = now;
}

/** The same code as the page's first worker, in this thread. The page gets a frame to draw each reply. */
async function startWorker(app, window) {
  const worker = new window.EventTarget();
  const reply = (data) => worker.dispatchEvent(new window.MessageEvent("message", { data }));
  let sent = Promise.resolve();
  const call = await copyOf(app, { postMessage: (data) => (sent = sent.then(() => frame(window)).then(() => reply(data))) });
  return Object.assign(worker, { postMessage: (job) => Array.isArray(job) && setTimeout(slowly, 0, () => call("work", job)), terminate() {} });
}

export async function until(window, holds) {
  for (const began = Date.now(); !holds(); await new Promise((go) => setTimeout(go, 5))) {
    if (Date.now() - began > PATIENCE_MILLISECONDS) throw new Error(`The app drew no tour at ${window.location}: ${window.document.body.textContent}`);
  }
}

/** A window in which the app shows the link's tour, on a device where these media queries hold. `equip` may add to it first. */
export async function visit(app, { language, link = "", queries = [], equip = () => {} }) {
  const window = new Window({ url: `https://example.org/${link}` });
  window.document.body.innerHTML = '<div id="loading"></div><div id="app" data-script></div>';
  window.matchMedia = (query) => Object.assign(new window.EventTarget(), { matches: queries.includes(query) });
  window.Element.prototype.getBoundingClientRect = () => FRAME;
  for (const name of Object.keys(window).filter((it) => DOM_NAMES.test(it))) globalThis[name] = window[name];
  globalThis.Window = Window;
  const worker = await startWorker(app, window);
  globalThis.launch = { offered: [], favourite: language.tag, spoken: language.tag, catalogue: language.catalogue, takeWorker: () => worker, restOfModule() {} };
  equip(window);
  (await copyOf(app, window))("show");
  await until(window, () => window.document.querySelector("[data-answer=tour]"));
  return window;
}
