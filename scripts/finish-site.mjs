// Runs after Trunk's build: names the engine by its hash, minifies, tells the service worker what to cache, and weighs the download.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const MOST_BYTES = 600_000;
const SERVICE_WORKER = "service-worker.js";
const PREVIEW = "preview.png";

const site = process.env.TRUNK_STAGING_DIR ?? "dist";
const read = (name) => readFileSync(join(site, name));
const digest = (files) => files.reduce((hash, name) => hash.update(read(name)), createHash("sha256")).digest("hex").slice(0, 16);

// Trunk puts no hash in a worker's name. With one, a page can never load another release's engine.
const engine = `engine-${digest(["engine.js", "engine_bg.wasm"])}`;
for (const ending of [".js", "_bg.wasm"]) renameSync(join(site, `engine${ending}`), join(site, engine + ending));
const addresses = `data-engine-script="./${engine}.js" data-engine-wasm="./${engine}_bg.wasm"`;
writeFileSync(join(site, "index.html"), read("index.html").toString().replace("data-script=", `${addresses} data-script=`));
const names = readdirSync(site).sort();

// Trunk's own minifier cannot parse wasm-bindgen's output.
const sources = names.filter((name) => /\.(js|css)$/.test(name)).map((name) => join(site, name));
execFileSync("esbuild", [...sources, "--minify", "--format=esm", "--allow-overwrite", `--outdir=${site}`, "--log-level=warning"]);

const files = names.filter((name) => name !== SERVICE_WORKER && name !== PREVIEW);
const build = JSON.stringify({ release: digest(names), files });
const worker = read(SERVICE_WORKER).toString();
writeFileSync(join(site, SERVICE_WORKER), worker.replace('{release:"",files:[""]}', build));

// Link previews need an absolute address, which only the host knows.
if (process.env.SITE_URL) {
  const preview = new URL(PREVIEW, process.env.SITE_URL.replace(/\/?$/, "/"));
  const page = read("index.html").toString();
  writeFileSync(join(site, "index.html"), page.replace(`content="${PREVIEW}"`, `content="${preview}"`));
}

const code = names.filter((name) => /\.(wasm|js|css|html)$/.test(name));
const kilobytes = (files) => (files.reduce((sum, name) => sum + gzipSync(read(name)).length, 0) / 1000).toFixed(1);
const [first, later] = [false, true].map((isEngine) => kilobytes(code.filter((name) => name.startsWith(engine) === isEngine)));
console.log(`Code and styles, gzipped: ${first} KB before the first tour, and ${later} KB on demand (limit ${MOST_BYTES / 1000} KB each)`);
