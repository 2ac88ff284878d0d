// Draws the bare address's page ahead of time, by running the app itself on a document with no screen.
// The first language's page goes whole into a template, and every other as its differences. static/first-page.js shows it.
import { DARK, TOUCH, visit } from "./screenless.mjs";

/** The app's markup once it has its tour, on a device where these media queries hold. */
async function draw(app, language, ...queries) {
  const window = await visit(app, { language, queries });
  const page = frozen(window.document);
  await window.happyDOM.abort();
  return page;
}

/** A copy without what is out of sight, what the policy forbids, and what only the live page may have. */
function frozen(document) {
  const app = document.getElementById("app");
  for (const input of app.querySelectorAll("input:not([type=checkbox])")) input.setAttribute("value", input.value);
  // Written and read again, so that its text nodes are those that a browser will have.
  const page = Object.assign(document.createElement("div"), { innerHTML: app.innerHTML });
  for (const hidden of page.querySelectorAll(".menu, dialog")) hidden.replaceChildren();
  for (const name of ["id", "style", "aria-controls", "aria-labelledby", "aria-activedescendant", "aria-live", "data-answer"]) {
    for (const element of page.querySelectorAll(`[${name}]`)) element.removeAttribute(name);
  }
  return page;
}

/** What makes one page into another of the same shape. */
function changes(from, to) {
  const [before, after] = [from, to].map((page) => [...page.querySelectorAll("*")]);
  const shape = (elements) => elements.map((it) => [it.localName, it.getAttributeNames().sort(), it.childNodes.length]).join();
  if (shape(before) !== shape(after)) throw new Error("The first page must have the same elements in every language and theme.");
  return after.flatMap((element, place) => [
    ...element.getAttributeNames().flatMap((name) => (element.getAttribute(name) === before[place].getAttribute(name) ? [] : [[place, name, element.getAttribute(name)]])),
    ...[...element.childNodes].flatMap(({ nodeValue }, child) => (nodeValue === before[place].childNodes[child].nodeValue ? [] : [[place, child, nodeValue]])),
  ]);
}

/** The template's markup. Each language has a `tag` and a `catalogue`. */
export async function firstPage(app, languages) {
  const page = await draw(app, languages[0]);
  const variants = { dark: changes(page, await draw(app, languages[0], DARK)) };
  for (const language of languages) {
    const spoken = language === languages[0] ? page : await draw(app, language);
    variants[language.tag] = changes(page, spoken);
    variants[`${language.tag} touch`] = changes(spoken, await draw(app, language, TOUCH));
  }
  const quoted = JSON.stringify(variants).replaceAll("&", "&amp;").replaceAll("'", "&#39;");
  return `<template id="first-page" data-variants='${quoted}'>${page.innerHTML}</template>`;
}
