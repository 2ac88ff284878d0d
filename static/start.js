// Starts the app, or says why it cannot start. Trunk puts the hashed file names on this script's tag.

/** @param {string} text */
function explain(text) {
  const message = document.getElementById("loading-message");
  message?.setAttribute("role", "alert");
  message?.replaceChildren(text);
}

async function start() {
  const tag = /** @type {HTMLElement} */ (document.querySelector("script[data-script]"));
  const { script = "", wasm = "" } = tag.dataset;
  const app = await import(script);
  await app.default({ module_or_path: wasm });
  // Without a service worker the page only loses its offline copy.
  navigator.serviceWorker?.register("service-worker.js").then((it) => it.update()).catch(() => {});
}

const BROWSERS = "It needs Chrome 108, Firefox 121, Safari 16.4 or later. Your link stays good in any of those.";

/** @param {unknown} error */
function explainFailure(error) {
  const isTooOld = error instanceof SyntaxError || error instanceof WebAssembly.CompileError;
  if (isTooOld) explain(`This browser could not start the app (${error}). ${BROWSERS}`);
  else explain(`The app could not be loaded (${error}). Check your connection and reload.`);
}

if (typeof WebAssembly !== "object") {
  explain("This page needs WebAssembly, which this browser lacks or has turned off. Your link stays good in any other.");
} else if (!CSS.supports("selector(:has(a))") || !CSS.supports("height", "1svh")) {
  explain(`This browser is too old for the page. ${BROWSERS}`);
} else {
  start().catch(explainFailure);
}
