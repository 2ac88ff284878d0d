import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { App, expect, test } from "../support/app.js";
import { commandLine } from "../support/programs.js";
import { serve } from "../support/server.js";

const BLOCK_STORAGE = () => ["localStorage", "sessionStorage"].forEach((name) => Object.defineProperty(window, name, { get: () => JSON.parse("blocked") }));

/** Copies the embed code of what is on the board, and opens it in a long page of a second origin. */
async function embed(app, width, work) {
  await app.share("Embed code");
  await app.press("Copy");
  await expect.poll(app.clipboard).toContain("embed=1");
  const folder = mkdtempSync(join(tmpdir(), "knights-tour-"));
  const frame = (await app.clipboard()).replace(/width="\d+" height="\d+"/, `width="${width}" height="${width + 140}"`);
  writeFileSync(join(folder, "index.html"), `<!doctype html><title>A lesson</title><input autofocus><br>${frame}<p style="height: 3000px">`);
  const host = await serve(folder);
  await app.page.addInitScript(BLOCK_STORAGE);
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
  race: { link: "#size=5&mode=watch&race=backtracking", control: "Step forward" },
  puzzle: { link: commandLine("puzzle", "--level", "easy", "--seed", "1", "--format", "link").trim(), control: "Hint" },
};
for (const [name, { link, control }] of Object.entries(LESSONS)) {
  test(`a ${name} fits a frame of 320 pixels, and works there`, async ({ app }) => {
    await app.open(link, "partial");
    await embed(app, 320, async (framed) => {
      await framed.answers("partial");
      for (const part of [framed.board, framed.button(control)]) await expect(part).toBeInViewport({ ratio: 0.99 });
      const words = () => framed.page.locator("#mode").innerText();
      const before = await words();
      await framed.press(control);
      await expect.poll(words).not.toBe(before);
      expect(await framed.page.locator("html").evaluate((it) => [it.scrollWidth, it.scrollHeight])).toEqual([320, 460]);
    });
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
  await expect(app.page.getByRole("tab")).toHaveCount(3);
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
