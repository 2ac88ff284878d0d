import { expect, MOTION, PHONE, test } from "../support/app.js";

/** Without the insides of the thumbnails, which are the same for every board. */
const elementCount = (app) => app.page.evaluate(() => document.querySelectorAll(":not(.thumbnail *)").length);

test("zooming in goes from a picture to the path to the numbers, and a click zooms before it starts", async ({ app }) => {
  await app.open("#size=1000");
  const canvas = app.board.locator("canvas");
  const colours = await canvas.evaluate((it) => new Set(new Uint32Array(it.getContext("2d").getImageData(0, 0, it.width, it.height).data.buffer)).size);
  expect(colours).toBeGreaterThan(200);
  const startsWherePointed = async (across) => {
    const { x, y } = await app.point(across, 0.4);
    await app.page.mouse.move(x, y);
    const [square] = (await app.pointed.textContent()).split(",");
    await app.page.mouse.click(x, y);
    await app.says(`from ${square}`);
    await expect(app.pointed).toHaveText(`${square}, step 1`);
    expect(await elementCount(app)).toBeLessThan(2000);
  };
  await expect(app.strokes).toHaveCount(0);
  await expect(app.page.locator(".colour-bar span")).toHaveText(["step 1", "1,000,000"]);

  const { x, y } = await app.point(0.3, 0.4);
  await app.page.mouse.click(x, y);
  await expect(canvas).toBeHidden();
  await app.says("from a1000");
  await startsWherePointed(0.5);
  await expect(app.strokes.first()).toBeAttached();
  await expect(app.numbers).toHaveCount(0);

  await app.page.mouse.wheel(0, -600);
  await expect(app.numbers.first()).toBeAttached();
  await startsWherePointed(0.6);
  await app.press("Fit");
  await expect(canvas).toBeVisible();
});

test("buttons, keys and dragging move the view, and a drag is no click", async ({ app }) => {
  await app.open("#size=100");
  await app.press("Zoom in");
  await app.page.keyboard.press("+");
  const zoomed = await app.view();
  expect(zoomed.height).toBeCloseTo(25, 1);
  const { x, y } = await app.point(0.5, 0.5);
  await app.page.mouse.move(x, y);
  await app.page.mouse.down();
  await app.page.mouse.move(x - 100, y - 100, { steps: 4 });
  await app.page.mouse.up();
  const dragged = await app.view();
  expect(Math.min(dragged.x - zoomed.x, dragged.y - zoomed.y)).toBeGreaterThan(4);
  await app.says("from a100");
  await app.page.keyboard.press("Shift+ArrowUp");
  expect((await app.view()).y).toBeLessThan(dragged.y);
  await app.page.keyboard.press("0");
  expect((await app.view()).height).toBe(100);
});

test("crowded numbers stand aside for a drag, and come back", async ({ app }) => {
  await app.open("#size=100");
  await app.press("Zoom in");
  await app.page.keyboard.press("+");
  await expect(app.numbers.first()).toBeAttached();
  const { x, y } = await app.point(0.5, 0.5);
  await app.page.mouse.move(x, y);
  await app.page.mouse.down();
  // Watched from inside the page: on a busy machine they are back before a test can look.
  const watch = await app.board.evaluateHandle((board) => {
    const seen = { none: false };
    const look = () => (seen.none ||= !board.querySelector('[data-layer="numbers"] text'));
    new MutationObserver(look).observe(board, { childList: true, subtree: true });
    return seen;
  });
  await app.page.mouse.move(x - 60, y, { steps: 4 });
  await expect.poll(() => watch.evaluate((seen) => seen.none)).toBe(true);
  await app.page.mouse.up();
  await expect(app.numbers.first()).toBeAttached();
});

test("chequers and numbers go with the size, unless a look is asked for", async ({ app }) => {
  const shown = async () => [await app.board.locator(".squares").count(), await app.numbers.count(), await app.strokes.evaluateAll((all) => new Set(all.map((it) => it.getAttribute("stroke"))).size)];
  for (const [link, expected] of [
    ["#size=16", [2, 256, 64]],
    ["#size=50", [1, 0, 64]],
    ["#size=16&look=line", [1, 0, 64]],
    ["#size=12&look=ink", [1, 0, 1]],
  ]) {
    await app.open(link);
    await expect.poll(shown).toEqual(expected);
  }
});

test("holes are hatched and outlined, and a pinned square shows its number once", async ({ app }) => {
  await app.open("#size=6x5&holes=a1,b1&start=c3&pins=2:e4");
  await expect(app.board.locator(".holes")).toBeVisible();
  await expect(app.board.locator(".border")).toBeVisible();
  await expect(app.marks("pin")).toHaveCount(1);
  await expect(app.numbers).toHaveCount(28);
  await expect(app.board.getByText("2", { exact: true })).toHaveCount(1);
});

test("a drag keeps the numbers under their squares", async ({ app }) => {
  await app.open("#size=20");
  await app.press("Zoom in");
  const { x, y } = await app.point(0.5, 0.5);
  await app.page.mouse.move(x, y);
  await app.page.mouse.down();
  await app.page.mouse.move(x - 90, y - 70, { steps: 4 });
  await app.page.mouse.up();
  const step = (await app.cell("l9").getAttribute("aria-label")).split(" ").at(-1);
  const [square, number] = [await app.cell("l9").boundingBox(), await app.numbers.getByText(step, { exact: true }).boundingBox()];
  expect(Math.abs(square.x + square.width / 2 - number.x - number.width / 2)).toBeLessThan(3);
  await app.page.mouse.move(square.x + square.width / 2, square.y + square.height / 2);
  await expect(app.pointed).toHaveText(`l9, step ${step}`);
});

test("one can type a start, and jump to a step or a square", async ({ app }) => {
  await app.open("#size=300");
  await app.unfold("Conditions");
  await app.type("Start square", "ZZ9");
  await expect(app.alert).toContainText("off the 300x300 board");
  await app.type("Start square", "10,27");
  await app.says("from ab290");
  await app.unfold("View");
  await app.type("Go to a step or square", "45000");
  await expect(app.slider).toHaveValue("45000");
  await expect(app.numbers.getByText("45000")).toBeInViewport();
  await app.type("Go to a step or square", "ab290");
  await expect(app.pointed).toHaveText("ab290, step 1");
});

test("the view can follow the knight", async ({ app }) => {
  await app.open("#size=500");
  await app.press("Follow the knight");
  for (const step of ["1000", "200000"]) {
    await app.slider.fill(step);
    await expect(app.numbers.getByText(step, { exact: true })).toBeInViewport();
  }
});

test("a long strip opens readable", async ({ app }) => {
  await app.open("#size=3x1000");
  expect((await app.board.boundingBox()).width).toBeGreaterThan(100);
  await expect(app.numbers.first()).toHaveText("1");
  await app.press("Fit");
  const { x, y } = await app.point(0.5, 0.5);
  await app.page.mouse.click(x, y);
  await app.says(/from [abc](49|50)\d/);
});

test("5000x5000 is solved and shown with a small page", async ({ app }) => {
  await app.page.goto(`${app.url}#size=5000`);
  await expect(app.status).toContainText("25,000,000 squares", { timeout: 120_000 });
  expect(await elementCount(app)).toBeLessThan(500);
});

test("when the worker dies the page says so, keeps the tour, and the next click works", async ({ app }) => {
  const worker = app.page.waitForEvent("worker");
  await app.open();
  const [tour, link] = [await app.visited(), await app.link()];
  await (await worker).evaluate(() => (self.onmessage = () => reportError(new RangeError("Out of memory, on purpose"))));
  await app.click("d4");
  await expect(app.alert).toContainText("memory");
  expect([await app.visited(), await app.link()]).toEqual([tour, link]);
  await app.click("d4");
  await app.says("tour of 8x8 from d4");
});

test("when memory runs out the page says so and keeps the tour", async ({ playwright, launchOptions, site }) => {
  const browser = await playwright.chromium.launch({ ...launchOptions, args: ["--js-flags=--wasm-max-mem-pages=1000"] });
  const page = await browser.newPage();
  await page.goto(`${site.url}#size=6`);
  await expect(page.getByRole("status")).toContainText("tour of 6x6");
  await page.goto(`${site.url}#size=5000`);
  await expect(page.getByRole("alert")).toContainText("memory");
  await page.getByRole("gridcell", { name: "c3" }).click();
  await expect(page.getByRole("status")).toContainText("tour of 6x6 from c3");
  await browser.close();
});

test.describe("with motion", () => {
  test.use(MOTION);

  for (const side of [8, 200]) {
    test(`${side}x${side} plays in ten seconds of the page's clock`, async ({ app }) => {
      await app.page.clock.install({ time: 0 });
      await app.page.clock.pauseAt(60_000);
      await app.open(`#size=${side}`);
      await app.page.clock.runFor(5000);
      expect((await app.slider.inputValue()) / side ** 2).toBeCloseTo(0.5, 1);
      await expect(app.announcement).toBeEmpty();
      await app.page.clock.runFor(5200);
      await expect(app.slider).toHaveValue(`${side ** 2}`);
    });
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap starts a tour, a pinch zooms and a finger pans", async ({ app }) => {
    await app.open("#size=16");
    await app.cell("h8").tap();
    await app.says("from h8");
    const { x, y } = await app.point(0.5, 0.5);
    const screen = await app.page.context().newCDPSession(app.page);
    const gesture = async (fingersAt) => {
      for (let moment = 0; moment <= 10; moment++) {
        await screen.send("Input.dispatchTouchEvent", { type: moment ? "touchMove" : "touchStart", touchPoints: fingersAt(moment) });
      }
      await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    await gesture((moment) => [-1, 1].map((side, id) => ({ x: x + side * (30 + 6 * moment), y, id })));
    const shorterSide = ({ width, height }) => Math.min(width, height);
    await expect.poll(async () => shorterSide(await app.view())).toBeCloseTo(16 / 3, 0);
    const zoomed = await app.view();
    await gesture((moment) => [{ x, y: y - 10 * moment }]);
    await expect.poll(async () => (await app.view()).y).toBeGreaterThan(zoomed.y + 1);
    await app.says("from h8");
  });
});
