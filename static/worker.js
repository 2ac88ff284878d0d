// Runs the module that the page's first message brings or names, so page and worker always match.
import { expectRest } from "./rest.js";

/** @type {Promise<{ work(job: unknown): void }> | undefined} */
let app;

/** @param {{ script: string, module: WebAssembly.Module | string, rest?: WebAssembly.Module | string }} code */
async function load({ script, module, rest }) {
  const bindings = await import(script);
  const exports = await bindings.default({ module_or_path: module });
  if (rest) expectRest(exports, { source: rest }, explain);
  return bindings;
}

/** @param {unknown} error */
function explain(error) {
  // A RangeError is a lack of memory. Anything else is a file that the host no longer has.
  if (error instanceof RangeError) throw error;
  self.postMessage("not loaded");
}

self.onmessage = ({ data }) => {
  // The page hands a large path back, only to be rid of it.
  if (!data) return;
  // The first worker is told of its script while the module is on its way. A failure shows later.
  if (data.script && !data.module) return void import(data.script).catch(() => {});
  // A rejected promise would not reach the page; a reported error does.
  if (app) app.then(({ work }) => work(data), explain).catch(reportError);
  else app = load(data);
};
