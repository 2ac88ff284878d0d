import AxeBuilder from "@axe-core/playwright";
import { expect, PHONE, test } from "../support/app.js";

const MODES = { solve: "tour", watch: "partial", play: "partial" };

async function unfoldAll(app) {
  for (const summary of await app.page.locator(".panel details:not([open]) summary").elementHandles()) await summary.click();
}

for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(device, () => {
    test.use(options);

    test("the board, playback and link are in view without scrolling", async ({ app }) => {
      for (const [mode, answer] of Object.entries(MODES)) {
        await app.open(`#mode=${mode}`, answer);
        for (const part of [app.board, app.page.locator(".transport"), app.status, app.labelled("Width"), app.button("Copy link")]) {
          await expect(part).toBeInViewport({ ratio: 0.999 });
        }
        expect(await app.page.evaluate(() => document.documentElement.scrollWidth)).toBe(app.page.viewportSize().width);
      }
    });

    for (const colorScheme of ["light", "dark"]) {
      test(`axe reports nothing in any mode, ${colorScheme}`, async ({ app }) => {
        await app.page.emulateMedia({ colorScheme });
        const audit = async () => {
          const { violations } = await new AxeBuilder({ page: app.page }).analyze();
          expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`)).toEqual([]);
        };
        await app.open("#start=a1&pins=10:e4&holes=c3,c4");
        await unfoldAll(app);
        await audit();
        await app.open("#size=50x4&start=b2", "none");
        await audit();
        await app.open("#size=100");
        await audit();
        await app.open("#size=5&mode=watch&race=warnsdorff&race-ties=random", "partial");
        await app.labelled("Map of starts").check();
        await audit();
        await app.tab("Play");
        await audit();
        await app.open("#size=5&mode=play", "partial");
        await app.click("a1", "a2");
        await audit();
        await app.tab("Check");
        await app.labelled("Your tour").fill("a1 b3 h8 a1");
        await app.press("Check");
        await app.answers("invalid");
        await audit();
        await app.unfold("View");
        await audit();
        await app.share("PNG");
        await audit();
        await app.press("Close");
        await app.page.keyboard.press("?");
        await audit();
        await app.open("#size=6&embed=1");
        await app.page.keyboard.press("Escape");
        await audit();
      });
    }
  });
}

test.describe("fingers", () => {
  test.use(PHONE);

  test("every control is at least 44 pixels each way", async ({ app }) => {
    await app.page.addInitScript(() => (navigator.share = async () => {}));
    for (const [mode, answer] of Object.entries(MODES)) {
      await app.open(`#mode=${mode}`, answer);
      await app.page.evaluate(() => scrollTo(0, 0));
      await expect(app.button("Copy link")).toBeInViewport({ ratio: 0.999 });
      await unfoldAll(app);
      const controls = app.page.locator("button, select, summary, [type=text], [type=range], label").filter({ visible: true });
      const small = await controls.evaluateAll((all) => all.filter((it) => Math.min(it.offsetWidth, it.offsetHeight) < 44).map((it) => it.outerHTML));
      expect(small).toEqual([]);
    }
  });
});

test("the board is one tab stop, where arrows move and Enter chooses", async ({ app }) => {
  await app.open();
  const { keyboard } = app.page;
  await app.button("Copy link").focus();
  await keyboard.press("Tab");
  await expect(app.board).toBeFocused();
  for (const key of ["ArrowDown", "ArrowDown", "End", "ArrowLeft", "ArrowUp"]) await keyboard.press(key);
  await expect(app.board).toHaveAttribute("aria-activedescendant", await app.cell("g7").getAttribute("id"));
  await expect(app.marks("cursor").locator("rect")).toBeVisible();
  await keyboard.press("Enter");
  await app.says("from g7");
  await keyboard.press("Tab");
  await expect(app.button("Step back")).toBeFocused();
});

test("what holds the focus or is read aloud is never rebuilt", async ({ app }) => {
  await app.open();
  const lasting = await app.page.locator("[role=grid], [role=status], [aria-live], [role=tab]").elementHandles();
  const summary = app.page.locator("summary", { hasText: "View" });
  await summary.press("Enter");
  await expect(app.labelled("Numbers")).toBeVisible();
  await expect(summary).toBeFocused();
  await app.cell("e4").hover();
  await app.press("Copy link");
  await app.open("#size=3000");
  await app.open("#size=5&mode=watch&race=backtracking", "partial");
  await app.open("#size=1&mode=play&start=a1");
  for (const element of lasting) expect(await element.evaluate((it) => it.isConnected || it.outerHTML)).toBe(true);
});

test("the board follows the size of the window", async ({ app }) => {
  await app.open();
  await app.cell("e4").hover();
  await app.page.setViewportSize({ width: 1000, height: 520 });
  await expect.poll(async () => (await app.board.boundingBox()).height).toBeLessThan(400);
});

test("a large board has a named cell under the cursor", async ({ app }) => {
  await app.open("#size=200");
  await app.board.press("PageDown");
  await expect(app.page.getByRole("gridcell")).toHaveAccessibleName(/^a190, step \d+$/);
  await app.board.press("Enter");
  await app.says("from a190");
});

test("off the board, keys step through the tour and each step is announced", async ({ app }) => {
  await app.open();
  const [tour, { keyboard }] = [await app.visited(), app.page];
  for (const [key, step] of [["Home", 1], ["ArrowRight", 2], ["ArrowRight", 3], ["ArrowLeft", 2], ["End", 64]]) {
    await keyboard.press(key);
    await expect(app.slider).toHaveValue(`${step}`);
    await expect(app.announcement).toHaveText(`${tour[step - 1]}, step ${step}`);
  }
  await keyboard.press("Space");
  await expect(app.button("Pause")).toBeVisible();
  await keyboard.press("Space");
  await expect(app.button("Play")).toBeVisible();
});

test("? lists the keys, and arrows move between the tabs", async ({ app }) => {
  await app.open();
  for (let time = 0; time < 2; time++) {
    await app.page.keyboard.press("?");
    await expect(app.page.getByRole("dialog")).toContainText("Play or pause");
    await app.page.keyboard.press("Escape");
    await expect(app.page.getByRole("dialog")).toBeHidden();
  }
  await app.page.getByRole("tab", { name: "Solve" }).press("ArrowLeft");
  await expect(app.page.getByRole("tab", { name: "Play", selected: true })).toBeFocused();
});

test("the board takes the focus from a button that goes away", async ({ app }) => {
  await app.open("#size=7&start=a2", "none");
  await app.page.keyboard.press("Tab");
  await app.fixes.first().press("Enter");
  await app.answers("tour");
  await expect(app.board).toBeFocused();
});

test("single-key shortcuts can be turned off, for good", async ({ app }) => {
  await app.open("#size=50");
  await app.press("Help");
  await app.page.getByLabel("Single-key shortcuts").uncheck();
  await app.page.reload();
  await app.answers("tour");
  for (const key of ["+", "?", "Home"]) await app.page.keyboard.press(key);
  await expect(app.slider).toHaveValue("1");
  expect((await app.view()).height).toBe(50);
  await expect(app.page.getByRole("dialog")).toBeHidden();
});

test("Ctrl+Z undoes on a Cyrillic layout", async ({ app }) => {
  await app.open();
  await app.press("5");
  await app.says("5x5");
  await app.board.dispatchEvent("keydown", { key: "я", code: "KeyZ", ctrlKey: true });
  await app.says("8x8");
});

test("with forced colours, what is chosen looks different", async ({ app }) => {
  await app.page.emulateMedia({ forcedColors: "active" });
  await app.open();
  const background = (locator) => locator.evaluate((it) => getComputedStyle(it).backgroundColor);
  const tab = (name) => app.page.getByRole("tab", { name });
  expect(await background(tab("Solve"))).not.toBe(await background(tab("Watch")));
  expect(await background(app.button("8"))).not.toBe(await background(app.button("5")));
});

test("no field has text small enough to make an iPhone zoom", async ({ app }) => {
  for (const mode of ["solve", "watch"]) {
    await app.open(`#mode=${mode}`, MODES[mode]);
    await unfoldAll(app);
    const sizes = await app.page.locator("[type=text], [type=checkbox], select, textarea").evaluateAll((all) => all.map((it) => parseFloat(getComputedStyle(it).fontSize)));
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(16);
  }
});
