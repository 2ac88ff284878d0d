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
 * From now on, a call into the rest fetches it, unless the result has been given its module by then.
 * @param {WebAssembly.Exports} first
 * @param {string} address
 * @param {(error: unknown) => void} onFailure
 * @param {AbortController} [download] Of the same file, to be given up if a call cannot wait for it.
 */
export function expectRest(first, address, onFailure, download) {
  let isJoined = false;
  const join = (/** @type {WebAssembly.Module} */ module) => {
    if (!isJoined) new WebAssembly.Instance(module, { first });
    isJoined = true;
  };
  const f = () => {
    if (isJoined) return;
    try {
      download?.abort();
      join(fetchAtOnce(address));
    } catch (error) {
      onFailure(error);
      throw error;
    }
  };
  const wrapper = new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.from(WRAPPER)), { a: { f } });
  /** @type {WebAssembly.Table} */ (first.shared).set(0, wrapper.exports.f);
  return join;
}
