// Runs after Trunk's build: joins and minifies, adds the catalogues and the first page, splits the page's module,
// names files by their hashes, tells the service worker what to keep, and weighs the download.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { gzipSync } from "node:zlib";
import { firstPage } from "./first-page.mjs";
import { rehearse } from "./rehearsal.mjs";
import { loadApp } from "./screenless.mjs";
import { functionNames, split, traced } from "./split-module.mjs";

const MOST_BYTES = 600_000;
const SERVICE_WORKER = "service-worker.js";
const ON_DEMAND = ["engine", "files"];
/** Which of a hash table's functions run depends on its keys' hashes, so no rehearsal can tell. */
const RUN_BY_CHANCE = /hashbrown/;
const PREVIEW = "preview.png";
const WASM_FEATURES = ["bulk-memory", "multivalue", "mutable-globals", "nontrapping-float-to-int", "reference-types", "sign-ext"];

const site = process.env.TRUNK_STAGING_DIR ?? "dist";
const list = () => readdirSync(site).sort();
const read = (name) => readFileSync(join(site, name));
const write = (name, content) => writeFileSync(join(site, name), content);
const digest = (files) => files.reduce((hash, name) => hash.update(read(name)), createHash("sha256")).digest("hex").slice(0, 16);
let page = read("index.html").toString();

/** Puts the hash of some files in their names, so that a page never loads another release's. */
function hashed(stem, ...endings) {
  const hash = digest(endings.map((ending) => stem + ending));
  for (const ending of endings) renameSync(join(site, stem + ending), join(site, `${stem}-${hash}${ending}`));
  return endings.map((ending) => `./${stem}-${hash}${ending}`);
}

/** One request, where a browser would make only six at a time. */
function joinStyles() {
  const links = [...page.matchAll(/<link rel="stylesheet" href="\.\/([^"]+)"[^>]*>\s*/g)];
  write("styles.css", links.map(([, name]) => read(name)).join("\n"));
  for (const [, name] of links) rmSync(join(site, name));
  for (const [link] of links.slice(1)) page = page.replace(link, "");
  page = page.replace(links[0][1], "styles.css");
}

/** The entries of a language's file, by name and without the notes to translators. */
function readCatalogue(entry) {
  const text = readFileSync(join("locales", entry), "utf8").replaceAll("\r", "");
  return new Map(text.replace(/^(#.*)?\n/gm, "").split(/^(?=[a-z][\w-]* *=)/m).map((it) => [/[\w-]+/.exec(it)[0], it.trimEnd()]));
}

/** What a language lacks is said in English. */
function addCatalogue(entry) {
  const [tag, text] = [parse(entry).name, [...new Map([...readCatalogue("en.ftl"), ...readCatalogue(entry)]).values(), ""].join("\n")];
  write(`${tag}.ftl`, text);
  return [tag, { name: /^language-name = (.+)/m.exec(text)[1], file: hashed(tag, ".ftl")[0] }];
}

/** Leaves in the page's module what a plain tour needs, and gives the address of the rest. */
async function splitApp(script, wasm, names, catalogues) {
  const { bytes, hasRun } = traced(read(wasm));
  const app = await loadApp(join(site, script), bytes);
  await rehearse(app, catalogues);
  const parts = split(read(wasm), (index) => hasRun(app.instances, index) || RUN_BY_CHANCE.test(names.get(index)));
  rmSync(join(site, wasm));
  const [first, rest] = ["app", "rest"].map((stem, place) => {
    const [path, features] = [join(site, `${stem}.wasm`), WASM_FEATURES.map((it) => `--enable-${it}`)];
    writeFileSync(path, parts[place]);
    execFileSync("wasm-opt", [path, "--output", path, "--remove-unused-module-elements", ...features]);
    return hashed(stem, ".wasm")[0];
  });
  page = page.replaceAll(`./${wasm}`, first);
  return rest;
}

joinStyles();
for (const name of ["start.js", "worker.js"]) write(name, execFileSync("esbuild", [join(site, name), "--bundle", "--format=esm"]));
for (const name of ["first-page.js", "rest.js"]) rmSync(join(site, name));
// Trunk's own minifier cannot parse wasm-bindgen's output.
const sources = list().filter((name) => /\.(js|css)$/.test(name));
for (const [format, isModule] of [["esm", true], ["iife", false]]) {
  const paths = sources.filter((name) => (name !== "start.js") === isModule).map((name) => join(site, name));
  execFileSync("esbuild", [...paths, "--minify", `--format=${format}`, "--allow-overwrite", `--outdir=${site}`, "--log-level=warning"]);
}

const englishFirst = (one, other) => other.startsWith("en") - one.startsWith("en");
const languages = Object.fromEntries(readdirSync("locales").sort().sort(englishFirst).map(addCatalogue));
const catalogues = Object.entries(languages).map(([tag, { file }]) => ({ tag, catalogue: read(file).toString() }));
const [appScript, appWasm] = [/^app-.*\.js$/, /^app-.*\.wasm$/].map((pattern) => list().find((name) => pattern.test(name)));
const app = await loadApp(join(site, appScript), read(appWasm));
const template = await firstPage(app, catalogues);
// A build for debugging stays whole, so as to keep its functions' names.
const rest = process.env.TRUNK_PROFILE === "debug" ? "" : await splitApp(appScript, appWasm, functionNames(app.module), catalogues);
const data = { rest, languages: JSON.stringify(languages) };
for (const name of ON_DEMAND) [data[`${name}-script`], data[`${name}-wasm`]] = hashed(name, ".js", "_bg.wasm");
const attributes = Object.entries(data).map(([name, value]) => `data-${name}='${value.replaceAll("'", "&#39;")}'`);
page = page.replace("./styles.css", hashed("styles", ".css")[0]).replace("./start.js", hashed("start", ".js")[0]);
page = page.replace("data-script=", `${attributes.join(" ")} data-script=`);
// A script that follows a style sheet waits for it, and this one has other things to fetch.
const [startTag] = /<script src="\.\/start-.*?<\/script>/.exec(page);
page = page.replace(startTag, "").replace('<link rel="stylesheet"', () => `${startTag}<link rel="stylesheet"`);
// Link previews need an absolute address, which only the host knows.
if (process.env.SITE_URL) page = page.replace(`content="${PREVIEW}"`, `content="${new URL(PREVIEW, process.env.SITE_URL.replace(/\/?$/, "/"))}"`);
write("index.html", page.replace("</body>", () => `${template}</body>`));

const names = list();
if (process.env.OFFLINE_COPY !== "no") {
  // Hosts may add to a page, and compress a picture afresh.
  const integrity = (name) => (/\.(wasm|js|css|ftl)$/.test(name) ? `sha256-${createHash("sha256").update(read(name)).digest("base64")}` : "");
  const kept = names.filter((name) => name !== SERVICE_WORKER && name !== PREVIEW);
  const build = JSON.stringify({ release: digest(names), files: Object.fromEntries(kept.map((name) => [name, integrity(name)])) });
  write(SERVICE_WORKER, read(SERVICE_WORKER).toString().replace('{release:"",files:{}}', build));
}

const kilobytes = (files) => (files.reduce((sum, name) => sum + gzipSync(read(name)).length, 0) / 1000).toFixed(1);
const code = names.filter((name) => /\.(wasm|js|css|html)$|^en-/.test(name));
const later = ["rest", ...ON_DEMAND];
const weigh = (part) => kilobytes(code.filter((name) => later.find((it) => name.startsWith(`${it}-`)) === part));
console.log(`Gzipped: ${weigh()} KB before the first tour; then ${later.map((it) => `${it} ${weigh(it)} KB`).join(", ")} (limit ${MOST_BYTES / 1000} KB each)`);
// The copies of the app that were run have timers running.
process.exit();
