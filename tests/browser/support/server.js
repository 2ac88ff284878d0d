// A plain static server, as any host would be.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const SITE = process.env.SITE ?? join(ROOT, "dist");

const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

const gzipped = new Map();

function compressed(name, body) {
  if (!gzipped.has(name)) gzipped.set(name, gzipSync(body));
  return gzipped.get(name);
}

/** Serves a folder under a path on a free local port. `folder`, `trouble` and `compresses` can be changed while it runs. */
export async function serve(folder = SITE, path = process.env.SITE_PATH ?? "/some/sub-path/") {
  let held;
  const server = createServer(async (request, response) => {
    if (site.trouble === "stalled") return;
    if (site.trouble === "failing") return response.writeHead(503).end("Unavailable");
    const { pathname } = new URL(request.url, "http://localhost");
    const name = pathname.slice(path.length) || "index.html";
    if (held && name.startsWith(held.stem)) await held.until;
    const body = pathname.startsWith(path) && (await readFile(join(site.folder, name)).catch(() => null));
    const encoding = body && site.compresses ? { "content-encoding": "gzip" } : {};
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "text/plain", ...encoding });
    response.end(body && site.compresses ? compressed(name, body) : body || "Not found");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const site = {
    folder,
    url: `http://127.0.0.1:${server.address().port}${path}`,
    /** Keeps back the files whose names begin so, until the result is called. */
    hold(stem) {
      held = { stem };
      held.until = new Promise((resolve) => (held.release = resolve));
      return held.release;
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return site;
}
