// Joins the rest of the page's module to the part that draws a plain tour. scripts/split-module.mjs made the two.

/** A module that exports as `f` the function that it imports as `a.f`, since a table takes no other kind. */
const WRAPPER = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 2, 7, 1, 1, 97, 1, 102, 0, 0, 7, 5, 1, 1, 102, 0, 0];

/**
 * Running code cannot pause, so this blocks until the file is here.
 * @param {string} address
 */
function fetchAtOnce(address) {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  // A window may ask only for text in this way. With this encoding, each character is a byte.
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  if (request.status !== 200) throw new Error(`${request.status} for ${address}`);
  return new WebAssembly.Module(Uint8Array.from(request.responseText, (character) => character.charCodeAt(0)));
}

/**
 * From now on, a call into the rest joins it, and fetches it first if it has not come.
 * @param {WebAssembly.Exports} first
 * @param {{ source: WebAssembly.Module | string }} rest Its address, until whoever gets the module puts that there.
 * @param {(error: unknown) => void} onFailure
 * @param {AbortController} [download] Of the same file, to be given up if a call cannot wait for it.
 */
export function expectRest(first, rest, onFailure, download) {
  let isJoined = false;
  const f = () => {
    if (isJoined) return;
    try {
      download?.abort();
      if (typeof rest.source === "string") rest.source = fetchAtOnce(rest.source);
      new WebAssembly.Instance(rest.source, { first });
      isJoined = true;
    } catch (error) {
      onFailure(error);
      throw error;
    }
  };
  const wrapper = new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.from(WRAPPER)), { a: { f } });
  /** @type {WebAssembly.Table} */ (first.shared).set(0, wrapper.exports.f);
}
