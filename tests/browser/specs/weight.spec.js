// What is downloaded, and when.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { App, expect, MOTION, PHONE, test } from "../support/app.js";
import { commandLine } from "../support/programs.js";
import { SITE } from "../support/server.js";

const linkTo = (...question) => commandLine("solve", ...question, "--format", "link").trim();

/** The download of the rest of the page's module never ends. Gives the requests that the page blocked on. */
async function stallRest(page, answer = (route) => route.continue()) {
  const blocking = [];
  await page.context().route("**/rest-*.wasm", (route) => route.request().resourceType() === "xhr" && blocking.push(route.request().url()) && answer(route));
  return blocking;
}

test("the first tour waits for at most 600 KB gzipped, and nothing that comes later is larger", async ({ app }) => {
  const fetched = new Set(["index.html", "service-worker.js"]);
  app.page.context().on("request", (request) => fetched.add(request.url().split("/").pop()));
  await app.open();
  await app.click("e4");
  await app.says("from e4");
  const code = readdirSync(SITE).filter((name) => /\.(wasm|js|css|html)$/.test(name) || (name.endsWith(".ftl") && fetched.has(name)));
  const later = ["rest-", "engine-", "files-"].map((stem) => code.filter((name) => name.startsWith(stem)));
  expect(later.slice(1).flat().filter((name) => fetched.has(name))).toEqual([]);
  for (const names of [code.filter((name) => !later.flat().includes(name)), ...later]) {
    expect(names.filter((name) => name.endsWith(".wasm"))).toHaveLength(1);
    expect(names.reduce((sum, name) => sum + gzipSync(readFileSync(join(SITE, name))).length, 0)).toBeLessThanOrEqual(600_000);
  }
});

test("a module is downloaded once", async ({ app }) => {
  const fetched = [];
  app.page.context().on("request", (request) => fetched.push(request.url()));
  await app.open();
  expect(fetched.filter((address) => /app-\w+\.wasm$/.test(address))).toHaveLength(1);
});

const PLAIN_VISITS = {
  "the bare address": ["", {}],
  "a link": [linkTo("12", "--start", "c3"), {}],
  "a link to a closed tour, on a phone": [linkTo("20", "--closed"), PHONE],
  "a link to a large tour, in the dark": [linkTo("500"), { colorScheme: "dark" }],
};
for (const [name, [link, device]] of Object.entries(PLAIN_VISITS)) {
  test.describe(name, () => {
    test.use({ ...MOTION, ...device });

    test("is drawn and plays without the rest of the page's module", async ({ app }) => {
      const blocking = await stallRest(app.page);
      await app.open(link);
      // The bare address shows a finished tour, and a click plays the next.
      if (!link) await app.click("e4").then(() => app.says("from e4"));
      const step = await app.slider.inputValue();
      await app.board.hover();
      await expect(app.slider).not.toHaveValue(step);
      expect(blocking).toEqual([]);
    });
  });
}

test("a slow machine shows its progress on a large board without the rest", async ({ app }) => {
  const blocking = await stallRest(app.page);
  const slowClock = "{ let time = 0; Date.now = () => (time += 100); }";
  await app.page.context().route("**/worker.js", (route) => route.fulfill({ contentType: "text/javascript", body: slowClock + readFileSync(join(SITE, "worker.js")) }));
  await app.page.addInitScript(() => {
    const look = () => (window.showedProgress ||= !!document.querySelector("progress[value]"));
    new MutationObserver(look).observe(document, { subtree: true, childList: true });
  });
  await app.open("#size=3000&closed=1");
  await app.page.waitForURL(/tour=/);
  expect(await app.page.evaluate(() => window.showedProgress)).toBe(true);
  expect(blocking).toEqual([]);
});

test("what needs the rest before it has come fetches it, once", async ({ app }) => {
  const blocking = await stallRest(app.page);
  await app.open("#size=6");
  await app.tab("Watch");
  await app.answers("partial");
  await app.press("Share or export");
  await expect(app.button("Embed code")).toBeVisible();
  expect(blocking).toHaveLength(1);
});

test("a later worker is handed the rest, and fetches nothing", async ({ app }) => {
  const blocking = await stallRest(app.page);
  await app.open("#size=6");
  await app.tab("Watch");
  await app.answers("partial");
  // The worker of a tour so large is not kept.
  await app.open("#size=3000");
  await app.page.waitForURL(/tour=/);
  const earlier = [...blocking];
  await app.open("#size=5&closed=1", "none");
  await app.says("No closed tour");
  expect(blocking).toEqual(earlier);
});

test("a page that needs the rest and cannot have it says to reload", async ({ page, site }) => {
  const app = new App(page, site.url);
  await stallRest(page, (route) => route.fulfill({ status: 503 }));
  await app.open("#size=6");
  await app.tab("Watch");
  await expect(app.alert).toContainText("reload");
});
