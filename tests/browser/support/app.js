// The page as its user meets it: by role and name.
import { readFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";
import { serve } from "./server.js";
import { visitedIn } from "./tours.js";

export { expect };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const MOTION = { contextOptions: { reducedMotion: "no-preference" } };

export class App {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.board = page.getByRole("grid", { name: "Board" });
    this.status = page.getByRole("status");
    this.alert = page.getByRole("alert");
    this.fixes = page.getByRole("group", { name: "Fixes" }).getByRole("button");
    this.slider = page.getByRole("slider", { name: "Step" });
    this.numbers = page.locator('[data-layer="numbers"] text');
    this.strokes = page.locator('[data-layer="path"] path');
    this.pointed = page.locator(".pointed");
    this.announcement = page.locator("[aria-live]");
  }

  async open(link = "", answer = "tour") {
    await this.page.goto(this.url + link);
    await this.answers(answer);
  }

  answers = (answer) => expect(this.status).toHaveAttribute("data-answer", answer);
  says = (words) => expect(this.status).toContainText(words);
  cell = (square) => this.page.getByRole("gridcell", { name: new RegExp(`^${square}(,|$)`) });
  button = (name) => this.page.getByRole("button", { name, exact: true });
  press = (name) => this.button(name).click();
  labelled = (label) => this.page.getByLabel(label, { exact: true });
  tab = (name) => this.page.getByRole("tab", { name }).click();
  unfold = (title) => this.page.locator("summary, [role=tab]", { hasText: title }).filter({ visible: true }).click();
  marks = (kind) => this.page.locator(`.marks .${kind}`);
  link = () => this.page.evaluate(() => location.hash);
  clipboard = () => this.page.evaluate(() => navigator.clipboard.readText());

  async click(...squares) {
    for (const square of squares) await this.cell(square).click();
  }

  async type(label, text) {
    await this.labelled(label).fill(text);
    await this.labelled(label).press("Enter");
  }

  async visited() {
    return visitedIn(await this.page.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel)));
  }

  /** The squares whose description has these words. */
  described(words) {
    const cells = this.page.locator(`[role=gridcell][aria-description*="${words}"]`);
    return cells.evaluateAll((all) => all.map((cell) => cell.ariaLabel.split(",")[0]).sort());
  }

  /** A point of the board, as shares of its width and height. */
  async point(across, down) {
    const { x, y, width, height } = await this.board.boundingBox();
    return { x: x + width * across, y: y + height * down };
  }

  /** What is in view, in squares, after the next frame has drawn any move of it. */
  async view() {
    await this.page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
    const box = await this.board.locator("svg").first().getAttribute("viewBox");
    const [x, y, width, height] = box.split(" ").map((units) => units / 100);
    return { x, y, width, height };
  }

  /** Opens the sharing dialog on a format. */
  async share(format) {
    if (!(await this.page.getByRole("dialog").isVisible())) await this.press("Share or export");
    await this.press(format);
  }

  async exported(format) {
    await this.share(format);
    return this.download("Download");
  }

  async download(buttonName) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(buttonName)]);
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }
}

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern for dependencies.
    async ({}, use) => {
      const site = await serve();
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],
  // Every test also fails on a script error, a policy violation or a request to another origin.
  app: async ({ page, site }, use) => {
    const problems = [];
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("console", (message) => /Content.Security.Policy/.test(message.text()) && problems.push(message.text()));
    page.on("request", (request) => request.url().includes("//127.0.0.1:") || problems.push(request.url()));
    const app = new App(page, site.url);
    await use(app);
    expect(problems.filter((problem) => !problem.includes("on purpose"))).toEqual([]);
  },
});
