// The programs that the tests drive.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join, parse } from "node:path";
import { ROOT } from "./server.js";

export function onPath(...names) {
  const places = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  return places.find(existsSync);
}

function onMac(...names) {
  const folders = ["/Applications", join(homedir(), "Applications")];
  return folders.flatMap((folder) => names.map((name) => join(folder, `${name}.app/Contents/MacOS/${name}`))).find(existsSync);
}

export const CHROMIUM = process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome") ?? onMac("Google Chrome", "Chromium");

/** The tags of the catalogues, English first. */
export const LANGUAGES = [...new Set(["en", ...readdirSync(join(ROOT, "locales")).map((name) => parse(name).name)])];

export const binary = (profile) => join(process.env.CARGO_TARGET_DIR ?? join(ROOT, "target"), profile, "knights-tour");

/** What the command line prints. */
export function commandLine(...words) {
  return execFileSync(binary("debug"), words, { encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28 });
}

/** The squares of a link's tour or game, finished or not. */
export function movesIn(link) {
  return spawnSync(binary("debug"), ["check", link, "--format", "moves"], { encoding: "utf8" }).stdout.match(/\b[a-z]+\d+\b/g);
}
