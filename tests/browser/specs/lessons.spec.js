import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { App, expect, test } from "../support/app.js";
import { commandLine } from "../support/programs.js";
import { serve } from "../support/server.js";

const BLOCK_STORAGE = () => ["localStorage", "sessionStorage"].forEach((name) => Object.defineProperty(window, name, { get: () => JSON.parse("blocked") }));

/** Copies the embed code of what is on the board, and opens it in a long page of a second origin. */
async function embed(app, width, work, height = width + 140) {
  await app.share("Embed code");
  await app.press("Copy");
  await expect.poll(app.clipboard).toContain("embed=1");
  const folder = mkdtempSync(join(tmpdir(), "knights-tour-"));
  const frame = (await app.clipboard()).replace(/width="\d+" height="\d+"/, `width="${width}" height="${height}"`);
  writeFileSync(join(folder, "index.html"), `<!doctype html><title>A lesson</title><input autofocus><br>${frame}<p style="height: 3000px">`);
  const host = await serve(folder);
  await app.page.addInitScript(BLOCK_STORAGE);
  await app.page.setViewportSize({ width: 1280, height: height + 100 });
  await app.page.goto(host.url);
  const framed = new App(app.page.frameLocator("iframe"));
  await work(framed).finally(() => {
    host.close();
    rmSync(folder, { recursive: true });
  });
}

test("an embedded tour leaves its host's history, focus and scrolling alone", async ({ app }) => {
  await app.open("#size=6&start=c3");
  const tour = await app.visited();
  await embed(app, 320, async (framed) => {
    const { page } = app;
    await framed.says("tour of 6x6 from c3");
    expect(await framed.visited()).toEqual(tour);
    await expect(page.getByRole("textbox")).toBeFocused();
    await expect(framed.page.getByRole("tab")).toHaveCount(0);
    await expect(framed.page.getByRole("link", { name: "Open in Knight's Tour" })).toHaveAttribute("href", /#tour=(?!.*embed)/);
    const entries = await page.evaluate(() => history.length);
    await framed.press("Step back");
    await framed.click("a1");
    await expect(framed.slider).toHaveValue("35");
    expect(await page.evaluate(() => history.length)).toBe(entries);
    await page.mouse.wheel(0, 200);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
  });
});

const LESSONS = {
  search: { link: "#size=5&mode=watch&step=4", control: "Step forward" },
  map: { link: "#size=5&mode=watch&map=1", control: "Step forward", height: 640 },
  race: { link: "#size=5&mode=watch&race=backtracking", control: "Step forward", height: 760 },
  puzzle: { link: commandLine("puzzle", "--level", "easy", "--seed", "1", "--format", "link").trim(), control: "Hint" },
};
for (const [name, { link, control, height = 460 }] of Object.entries(LESSONS)) {
  test(`a ${name} fits a frame of 320 pixels, and works there`, async ({ app }) => {
    await app.open(link, "partial");
    await embed(app, 320, async (framed) => {
      await framed.answers("partial");
      for (const part of [framed.board, framed.button(control)]) await expect(part).toBeInViewport({ ratio: 0.99 });
      const words = () => framed.page.locator("#mode").innerText();
      const before = await words();
      await framed.press(control);
      await expect.poll(words).not.toBe(before);
      expect(await framed.page.locator("html").evaluate((it) => [it.scrollWidth, it.scrollHeight])).toEqual([320, height]);
      expect((await framed.board.boundingBox()).width).toBeGreaterThan(150);
    }, height);
  });
}

test("Present shows the board alone, and the arrow keys drive it", async ({ app }) => {
  await app.open("#step=5");
  await app.unfold("View");
  await app.press("Present");
  await expect(app.page.getByRole("tab")).toHaveCount(0);
  await expect.poll(() => app.page.evaluate(() => !!document.fullscreenElement)).toBe(true);
  for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft"]) await app.board.press(key);
  await expect(app.slider).toHaveValue("6");
  await app.press("Stop presenting");
  await expect(app.page.getByRole("tab")).toHaveCount(4);
});

test("a presented race has large names, and Page Down steps it after a speed is chosen", async ({ app }) => {
  await app.page.setViewportSize({ width: 1920, height: 1080 });
  await app.open("#size=6&holes=c3,d3&mode=watch&race=backtracking&map=1", "partial");
  await app.unfold("View");
  await app.press("Present");
  const name = app.page.locator(".caption", { hasText: /^Backtracking$/ });
  expect(await name.evaluate((it) => parseFloat(getComputedStyle(it).fontSize))).toBeGreaterThan(24);
  // The totals are the first method's, and say so.
  await expect(app.page.locator(".map-key")).toContainText(/^Map of starts: Warnsdorff, farthest from centre.* of 34 starts/);
  const speed = app.labelled("Speed");
  await speed.selectOption({ index: 2 });
  const chosen = await speed.inputValue();
  await speed.press("PageDown");
  await expect(app.page.locator(".commentary")).toContainText("2 placements");
  await expect(speed).toHaveValue(chosen);
});

test("taking over at the last step begins a game that is still to be played", async ({ app }) => {
  await app.open("#size=5&start=c3");
  await app.press("Take over from the start");
  await app.answers("partial");
  expect(await app.visited()).toEqual(["c3"]);
});

test.describe("with service workers", () => {
  test.use({ serviceWorkers: "allow" });

  test("an embed stores nothing", async ({ app }) => {
    await app.open("#size=6&embed=1");
    await app.press("Step back");
    await expect(app.slider).toHaveValue("35");
    const stored = async () => [await navigator.serviceWorker.getRegistrations(), await caches.keys(), localStorage, sessionStorage].map((it) => it.length);
    expect(await app.page.evaluate(stored)).toEqual([0, 0, 0, 0]);
  });
});

test("a frame whose sandbox keeps it from working says what to allow", async ({ app }) => {
  await app.page.setContent(`<iframe sandbox="allow-scripts" src="${app.url}#size=6&embed=1"></iframe>`);
  await expect(app.page.frameLocator("iframe").getByRole("alert")).toContainText("allow-same-origin");
});
