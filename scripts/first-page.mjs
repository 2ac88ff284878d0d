// Draws the bare address's page ahead of time, by running the app itself on a document with no screen.
// The first language's page goes whole into a template, and every other as its differences. static/first-page.js shows it.
import { copyFileSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Window } from "happy-dom";

const [DARK, TOUCH] = ["(prefers-color-scheme: dark)", "(pointer: coarse)"];
/** Any size with room for the numbers will do, since the style sheet scales the board. */
const FRAME = { x: 0, y: 0, left: 0, top: 0, width: 600, height: 600 };
const PATIENCE_MILLISECONDS = 60_000;
/** What the app's bindings look up by name. Node has some of its own, which the document would refuse. */
const DOM_NAMES = /^(Window|Document|Node|Text|Element|ShadowRoot|ResizeObserver|(HTML|SVG)\w*Element|\w*Event|EventTarget)$/;

let copies = 0;

/** A fresh copy of the app, which takes `scope` for its global object. */
async function startApp({ script, module }, scope) {
  const app = await import(`${script}?copy=${copies++}`);
  globalThis.self = scope;
  await app.default({ module_or_path: module });
  return app;
}

/** The same code as the page's first worker, in this thread. */
async function startWorker(code, window) {
  const worker = new window.EventTarget();
  const postMessage = (data) => worker.dispatchEvent(new window.MessageEvent("message", { data }));
  const { work } = await startApp(code, { postMessage });
  return Object.assign(worker, { postMessage: (job) => Array.isArray(job) && setTimeout(work, 0, job), terminate() {} });
}

/** The app's markup once it has its tour, on a device where these media queries hold. */
async function draw(code, language, ...queries) {
  const window = new Window({ url: "https://example.org/" });
  const { document } = window;
  document.body.innerHTML = '<div id="app" data-script></div>';
  window.matchMedia = (query) => Object.assign(new window.EventTarget(), { matches: queries.includes(query) });
  window.Element.prototype.getBoundingClientRect = () => FRAME;
  for (const name of Object.keys(window).filter((it) => DOM_NAMES.test(it))) globalThis[name] = window[name];
  globalThis.Window = Window;
  const worker = await startWorker(code, window);
  globalThis.launch = { offered: [], favourite: language.tag, spoken: language.tag, catalogue: language.catalogue, takeWorker: () => worker };
  await startApp(code, window);
  for (const began = Date.now(); !document.querySelector("[data-answer=tour]"); await new Promise((go) => setTimeout(go, 5))) {
    if (Date.now() - began > PATIENCE_MILLISECONDS) throw new Error(`The app drew no tour: ${document.body.textContent}`);
  }
  const page = frozen(document);
  await window.happyDOM.abort();
  return page;
}

/** A copy without what is out of sight, what the policy forbids, and what only the live page may have. */
function frozen(document) {
  const app = document.getElementById("app");
  for (const input of app.querySelectorAll("input:not([type=checkbox])")) input.setAttribute("value", input.value);
  // Written and read again, so that its text nodes are those that a browser will have.
  const page = Object.assign(document.createElement("div"), { innerHTML: app.innerHTML });
  for (const hidden of page.querySelectorAll(".menu, dialog")) hidden.replaceChildren();
  for (const name of ["id", "style", "aria-controls", "aria-labelledby", "aria-activedescendant", "aria-live", "data-answer"]) {
    for (const element of page.querySelectorAll(`[${name}]`)) element.removeAttribute(name);
  }
  return page;
}

/** What makes one page into another of the same shape. */
function changes(from, to) {
  const [before, after] = [from, to].map((page) => [...page.querySelectorAll("*")]);
  const shape = (elements) => elements.map((it) => [it.localName, it.getAttributeNames().sort(), it.childNodes.length]).join();
  if (shape(before) !== shape(after)) throw new Error("The first page must have the same elements in every language and theme.");
  return after.flatMap((element, place) => [
    ...element.getAttributeNames().flatMap((name) => (element.getAttribute(name) === before[place].getAttribute(name) ? [] : [[place, name, element.getAttribute(name)]])),
    ...[...element.childNodes].flatMap(({ nodeValue }, child) => (nodeValue === before[place].childNodes[child].nodeValue ? [] : [[place, child, nodeValue]])),
  ]);
}

/** The template's markup. `script` and `wasm` are the app's files, and each language has a `tag` and a `catalogue`. */
export async function firstPage(script, wasm, languages) {
  // Node would take a `.js` file outside a package for CommonJS.
  const folder = mkdtempSync(join(tmpdir(), "knights-tour-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  copyFileSync(script, join(folder, "app.mjs"));
  const code = { script: pathToFileURL(join(folder, "app.mjs")), module: await WebAssembly.compile(readFileSync(wasm)) };
  const page = await draw(code, languages[0]);
  const variants = { dark: changes(page, await draw(code, languages[0], DARK)) };
  for (const language of languages) {
    const spoken = language === languages[0] ? page : await draw(code, language);
    variants[language.tag] = changes(page, spoken);
    variants[`${language.tag} touch`] = changes(spoken, await draw(code, language, TOUCH));
  }
  const quoted = JSON.stringify(variants).replaceAll("&", "&amp;").replaceAll("'", "&#39;");
  return `<template id="first-page" data-variants='${quoted}'>${page.innerHTML}</template>`;
}
