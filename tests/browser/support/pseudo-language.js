// A copy of the site with one more language: English, with no plain letter left in it.
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serve, SITE } from "./server.js";

export const TAG = "xx";
const [PLAIN, ACCENTED] = ["abcdefghijklmnopqrstuvwxyz", "áƀçďéƒĝĥíĵķĺḿñóṕɋŕšťúṽŵẋýž"];

export const pseudo = (text) =>
  text.replace(/[a-z]/gi, (letter) => {
    const accented = ACCENTED[PLAIN.indexOf(letter.toLowerCase())];
    return letter === letter.toLowerCase() ? accented : accented.toUpperCase();
  });

/** Fluent's own syntax: a message's name, a variant's key, a placeable, or the opening of a selector. */
const SYNTAX = /(^[\w-]+ =|^\s*\*?\[[^\]]*\]|\{ *"[^"]*" *\}|\{[^{}]*\}|\{[^{}]*$)/;

function translated(english) {
  const line = (text) => text.split(SYNTAX).map((part, place) => (place % 2 ? part : pseudo(part))).join("");
  return english.split("\n").map(line).join("\n").replace(/^number-thousands = .*/m, 'number-thousands = { "." }');
}

export async function serveWithPseudoLanguage() {
  const [folder, file] = [mkdtempSync(join(tmpdir(), "knights-tour-")), `${TAG}-0123456789abcdef.ftl`];
  cpSync(SITE, folder, { recursive: true });
  const read = (name) => readFileSync(join(folder, name), "utf8");
  const edit = (name, from, to) => writeFileSync(join(folder, name), read(name).replace(from, to));
  writeFileSync(join(folder, file), translated(read(readdirSync(folder).find((name) => name.startsWith("en-")))));
  edit("index.html", /(data-languages='[^']*)\}'/, `$1,${JSON.stringify({ [TAG]: { name: pseudo("English"), file } }).slice(1)}'`);
  edit("service-worker.js", '"files":{', `$&"${file}":"",`);
  const site = await serve(folder);
  return {
    site,
    close() {
      site.close();
      rmSync(folder, { recursive: true });
    },
  };
}
