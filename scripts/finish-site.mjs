// Runs after Trunk's build: minifies, tells the service worker what to cache, and weighs the download.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const MOST_BYTES = 600_000;
const SERVICE_WORKER = "service-worker.js";
const PREVIEW = "preview.png";

const site = process.env.TRUNK_STAGING_DIR ?? "dist";
const names = readdirSync(site).sort();
const read = (name) => readFileSync(join(site, name));

// Trunk's own minifier cannot parse wasm-bindgen's output.
const sources = names.filter((name) => /\.(js|css)$/.test(name)).map((name) => join(site, name));
execFileSync("esbuild", [...sources, "--minify", "--format=esm", "--allow-overwrite", `--outdir=${site}`, "--log-level=warning"]);

const release = names.reduce((hash, name) => hash.update(read(name)), createHash("sha256"));
const files = names.filter((name) => name !== SERVICE_WORKER && name !== PREVIEW);
const build = JSON.stringify({ release: release.digest("hex").slice(0, 16), files });
const worker = read(SERVICE_WORKER).toString();
writeFileSync(join(site, SERVICE_WORKER), worker.replace('{release:"",files:[""]}', build));

// Link previews need an absolute address, which only the host knows.
if (process.env.SITE_URL) {
  const preview = new URL(PREVIEW, process.env.SITE_URL.replace(/\/?$/, "/"));
  const page = read("index.html").toString();
  writeFileSync(join(site, "index.html"), page.replace(`content="${PREVIEW}"`, `content="${preview}"`));
}

const code = names.filter((name) => /\.(wasm|js|css|html)$/.test(name));
const bytes = code.reduce((sum, name) => sum + gzipSync(read(name)).length, 0);
console.log(`Code and styles: ${(bytes / 1000).toFixed(1)} KB gzipped (limit ${MOST_BYTES / 1000} KB)`);
