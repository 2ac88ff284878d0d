import { App, expect, MOTION, test } from "../support/app.js";
import { commandLine } from "../support/programs.js";
import { isTour } from "../support/tours.js";

test("a click draws a tour, and its link shows the same tour in a fresh browser", async ({ app, browser }) => {
  await app.open();
  await app.click("e4");
  await app.says("from e4");
  const tour = await app.visited();
  expect(tour[0]).toBe("e4");
  expect(isTour(tour, 64)).toBe(true);
  await expect(app.numbers).toHaveCount(64);
  await expect(app.page).toHaveTitle(/tour of 8x8 from e4/);

  await app.press("Copy link");
  await expect(app.announcement).toHaveText("Link copied");
  const address = await app.clipboard();
  expect(address).toBe(app.page.url());
  expect(address).toContain("tour=");
  const fresh = new App(await browser.newPage({ reducedMotion: "reduce" }), address);
  await fresh.open();
  expect(await fresh.visited()).toEqual(tour);
});

test("the page and the command line give the same tour", async ({ app }) => {
  const questions = [
    { size: "31x31", start: "c5" },
    { size: "12x9", start: "b2", closed: "1", variant: "3" },
    { size: "8x8", start: "a1", end: "h1", holes: "c3,c4", pins: "10:e4" },
  ];
  for (const question of questions) {
    await app.open(`#${new URLSearchParams(question)}`);
    await app.says(`tour of ${question.size}`);
    const flags = Object.entries(question).flatMap(([key, value]) => ({ size: [value], closed: ["--closed"] })[key] ?? [`--${key}`, value]);
    expect(await app.visited()).toEqual(JSON.parse(commandLine("solve", ...flags, "--format", "json")).squares);
  }
});

test("the size comes from quick picks or the fields", async ({ app }) => {
  await app.open();
  await app.press("5");
  await app.says("tour of 5x5");
  await expect(app.labelled("Width")).toHaveValue("5");
  await app.labelled("Width").fill("12");
  await app.labelled("Height").fill("7");
  await app.says("tour of 12x7");
  expect(isTour(await app.visited(), 84)).toBe(true);
  await expect(app.page.locator(".labels text")).toHaveText([..."abcdefghijkl1234567"]);
});

test("a refused size names its cause and leaves the board", async ({ app }) => {
  await app.open("#size=6&start=b2&end=f1");
  const tour = await app.visited();
  for (const [text, cause] of [["0", "1 to 10,000"], ["<b>x", 'width "<b>x" is not a whole number'], ["20000", "1 to 10,000"]]) {
    await app.labelled("Width").selectText();
    await app.labelled("Width").pressSequentially(text);
    await expect(app.alert).toContainText(cause);
    await expect(app.labelled("Width")).toHaveValue(text);
    await app.says("tour of 6x6 from b2");
    expect(await app.visited()).toEqual(tour);
  }
});

test("a start without a tour gets its reason, and a fix in one click", async ({ app }) => {
  await app.open("#size=7");
  expect(await app.described("no tour starts here")).toHaveLength(24);
  await expect(app.page.locator("path.starts")).toBeVisible();
  await app.click("a2");
  await app.answers("none");
  await app.says("colour");
  await app.fixes.filter({ hasText: /^Start on/ }).first().click();
  await app.answers("tour");
  await app.open("#size=4x9&start=b5", "none");
  await app.open("#size=4", "none");
  expect(await app.described("no tour starts here")).toHaveLength(16);
});

test("numbers and path can be hidden, and numbering can start from zero", async ({ app }) => {
  await app.open("#size=5&start=a1");
  await app.unfold("View");
  await app.labelled("From zero").check();
  await expect(app.cell("a1")).toHaveAccessibleName("a1, step 0");
  await expect(app.numbers).toHaveText(Array.from({ length: 25 }, (_, step) => `${step}`));
  await app.labelled("Path").uncheck();
  await expect(app.strokes).toHaveCount(0);
  await app.labelled("Numbers").uncheck();
  await expect(app.numbers).toHaveCount(0);
  await app.page.reload();
  await expect(app.cell("a1")).toHaveAccessibleName("a1, step 0");
});

test("Back and Forward move between tours", async ({ app }) => {
  await app.open();
  await app.click("b2");
  await app.says("from b2");
  const second = await app.link();
  await app.press("16");
  await app.says("tour of 16x16");
  await app.page.goBack();
  await app.says("tour of 8x8 from b2");
  expect(await app.link()).toBe(second);
  await app.page.goBack();
  await app.says("tour of 8x8 from a8");
  await app.page.goForward();
  await app.says("from b2");
});

test("a new click replaces a running job, whose reply is never shown", async ({ app }) => {
  await app.open();
  await app.page.evaluate(() => {
    const status = document.querySelector("[role=status]");
    window.verdicts = [];
    new MutationObserver(() => window.verdicts.push(status.textContent)).observe(status, { subtree: true, characterData: true });
    const pick = (name) => [...document.querySelectorAll(".size-bar button")].find((button) => button.textContent === name).click();
    ["1000", "50", "5"].forEach(pick);
  });
  await app.says("tour of 5x5");
  await app.press("16");
  await app.says("tour of 16x16");
  expect((await app.page.evaluate(() => window.verdicts)).join()).not.toMatch(/tour of (1000|50)x/);
});

test.describe("with motion", () => {
  test.use(MOTION);

  test("a link is already drawing its tour, which can be paused, stepped and scrubbed", async ({ app }) => {
    await app.open("#size=8");
    await expect(app.page.locator(".intro")).toContainText(/visits every square once.*Click any square/);
    await expect(app.numbers.nth(2)).toBeVisible();
    await app.press("Pause");
    await app.slider.fill("20");
    await expect(app.numbers).toHaveCount(20);
    await app.press("Step forward");
    await expect(app.slider).toHaveValue("21");
    await app.press("Step back");
    await app.press("Step back");
    await expect(app.numbers).toHaveCount(19);
    await app.unfold("View");
    await app.labelled("Speed").selectOption("Instant");
    await app.press("Play");
    await expect(app.slider).toHaveValue("64");
    await expect(app.marks("end")).toBeVisible();
  });
});

test("the axes name squares in labels and sentences, read typed ones, and travel in the link", async ({ app, browser }) => {
  await app.open("#size=6x5&start=b1");
  await app.unfold("View");
  await app.labelled("Axes").selectOption("Row, column");
  await app.says("from (4,1)");
  await expect(app.page.locator(".labels text")).toHaveText([..."01234543210"]);
  await expect(app.page.getByRole("gridcell", { name: "(4,1), step 1", exact: true })).toHaveCount(1);
  await app.labelled("Axes").selectOption("x, y");
  await app.says("from (1,0)");
  await app.page.keyboard.press("Escape");
  await app.unfold("Conditions");
  await app.type("Start square", "5,4");
  await app.says("from (5,4)");
  await expect(app.page).toHaveURL(/tour=.*start=f5/);
  const fresh = new App(await browser.newPage({ reducedMotion: "reduce" }), app.page.url());
  await fresh.open();
  await fresh.says("from (5,4)");
});
