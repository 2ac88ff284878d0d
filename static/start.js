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
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

if (typeof WebAssembly === "object") {
  start().catch((error) => explain(`The WebAssembly app could not be loaded (${error}). Check your connection and reload.`));
} else {
  explain("This page needs WebAssembly, which this browser lacks or has turned off. Your link stays good in any other.");
}
