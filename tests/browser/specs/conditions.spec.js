import { expect, test } from "../support/app.js";
import { commandLine } from "../support/programs.js";
import { isLeap, isTour } from "../support/tours.js";

test("a closed tour has its closing move drawn", async ({ app }) => {
  await app.open("#size=6&start=c3");
  await app.labelled("Closed").check();
  await app.says("Closed tour");
  const tour = await app.visited();
  expect(isLeap(tour[0], tour.at(-1))).toBe(true);
  await expect(app.page.locator('[data-layer="path"] .closing')).toHaveCount(1);
  await app.press("5");
  await app.answers("none");
  await app.fixes.filter({ hasText: "open tour" }).click();
  await app.answers("tour");
  await expect(app.labelled("Closed")).not.toBeChecked();
});

test("an end, holes and pins combine, and Undo takes them back", async ({ app }) => {
  await app.open("#start=a1");
  await app.unfold("Conditions");
  await app.press("End");
  await app.click("h1");
  await app.press("Holes");
  await app.click("c3", "c4");
  await app.press("Pins");
  await app.type("Step to pin", "12");
  await app.click("e4");
  await expect(app.cell("e4")).toHaveAccessibleName("e4, step 12");
  const tour = await app.visited();
  expect([isTour(tour, 62), tour[0], tour.at(-1)]).toEqual([true, "a1", "h1"]);
  expect(await app.described("hole")).toEqual(["c3", "c4"]);

  await app.press("Remove pin 12:e4");
  await expect(app.marks("pin")).toHaveCount(0);
  await app.press("Undo");
  await expect(app.marks("pin")).toHaveCount(1);
  for (let edit = 0; edit < 4; edit++) await app.press("Undo");
  await app.says("64 squares");
  expect(await app.link()).not.toMatch(/end=|holes=|pins=/);

  await app.unfold("Conditions");
  await app.click("d4");
  await app.says("from d4");
});

test("a drag removes a line of squares as one edit", async ({ app }) => {
  await app.open();
  await app.unfold("Conditions");
  await app.press("Holes");
  await app.cell("c4").dragTo(app.cell("f4"));
  await app.says("60 squares");
  expect(await app.described("hole")).toEqual(["c4", "d4", "e4", "f4"]);
  await app.press("Undo");
  await app.says("64 squares");
});

test("each ready shape has a tour", async ({ app }) => {
  await app.open("#size=12");
  await app.press("Shapes");
  const links = new Set([await app.link()]);
  for (const shape of ["Cross", "Diamond", "Ring"]) {
    await app.press(shape);
    await app.answers("tour");
    const holes = (await app.described("hole")).length;
    expect(holes).toBeGreaterThan(0);
    expect(isTour(await app.visited(), (await app.page.getByRole("gridcell").count()) - holes)).toBe(true);
    links.add(await app.link());
  }
  expect(links.size).toBe(4);
});

test("conditions that no longer fit are dropped with a note", async ({ app }) => {
  await app.open("#start=a1&end=h1&holes=g7,g8&pins=10:e4,41:b2");
  await app.press("5");
  for (const note of ["Dropped the end h1", "Dropped the pin 41:b2", "Dropped 2 holes"]) await app.says(note);
  expect(await app.link()).toContain("pins=10:e4");
});

test("a reason is shown on the board", async ({ app }) => {
  await app.open("#start=a1&pins=3:h8", "none");
  expect(await app.described("at fault")).toContain("h8");
  await app.open("#start=d4&holes=b3,c2,e5,f6", "none");
  await app.says("a1");
  expect(await app.described("at fault")).toContain("a1");
});

test("Another tour gives another tour", async ({ app }) => {
  await app.open();
  const first = await app.visited();
  await app.press("Another tour");
  await expect(app.page).toHaveURL(/tour=.*variant=1/);
  const second = await app.visited();
  expect([isTour(second, 64), second[0]]).toEqual([true, first[0]]);
  expect(second).not.toEqual(first);
});

test("a job can be cancelled, and taken up again", async ({ app }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await app.page.route("**/worker.js", (route) => held.then(() => route.continue()).catch(() => {}));
  await app.open("#size=50", "working");
  await app.press("Cancel");
  await app.answers("unknown");
  await expect(app.status).not.toContainText(/no (tour|solution)/i);
  release();
  await app.press("Keep trying");
  await app.says("tour of 50x50");
});

test("a job shows progress, and ends as unknown at the time limit", async ({ app }) => {
  // Each look at the worker's clock finds it a second later, until the page is told otherwise.
  await app.page.route("**/worker.js", async (route) => {
    const script = await (await route.fetch()).text();
    const clock = "let now = 0, looks = 0; Date.now = () => (now += looks++ < 12 ? 1000 : 0);";
    await route.fulfill({ contentType: "text/javascript", body: clock + script });
  });
  await app.page.addInitScript(() => {
    new MutationObserver(() => (window.sawProgress ||= !!document.querySelector("progress"))).observe(document, { subtree: true, childList: true });
  });
  await app.open("#size=3000&holes=a1,b1", "unknown");
  await app.says("limit of 10 seconds");
  expect(await app.page.evaluate(() => window.sawProgress)).toBe(true);
  await app.press("Keep trying");
  await app.says("tour of 3000x3000");
});

test("a symmetry that is impossible gets its proof, and the nearest size", async ({ app }) => {
  await app.open("#closed=1");
  await app.unfold("Conditions");
  await app.labelled("Symmetry").selectOption("Quarter turn");
  await app.says("No closed tour of 8x8 with a quarter turn");
  await app.fixes.filter({ hasText: /^Use (6x6|10x10)$/ }).first().click();
  await app.answers("tour");
  await app.unfold("Facts");
  await expect(app.page.locator(".facts")).toContainText("Quarter turn");
});

test("a style gets better in view, and the board is never empty meanwhile", async ({ app }) => {
  await app.open("#size=12&closed=1");
  await app.page.evaluate(() => {
    const drawn = () => [...document.querySelectorAll('[data-layer="path"] path')].map((it) => it.getAttribute("d")).join();
    window.drawings = new Set([drawn()]);
    new MutationObserver(() => window.drawings.add(drawn())).observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  await app.press("Few crossings");
  await app.says(/checked.*crossings/);
  const drawings = await app.page.evaluate(() => [...window.drawings]);
  expect(drawings).not.toContain("");
  expect(drawings.length).toBeGreaterThan(2);
  expect(await app.visited()).toEqual(commandLine("solve", "12", "--closed", "--style", "few-crossings", "--format", "moves").trim().split(/\s+/));
});

test("Keep improving says what it gained, and its tour outlasts a reload", async ({ app }) => {
  await app.open("#size=24&closed=1&style=few-crossings");
  const crossings = async () => Number((await app.status.textContent()).match(/It has (\d+) crossings/)[1]);
  const first = await crossings();
  await app.press("Keep improving");
  await expect.poll(crossings, { timeout: 120_000 }).toBeLessThan(first);
  await app.press("Stop");
  await app.says(`Improved from ${first} crossings to ${await crossings()}`);
  const best = await app.visited();
  await app.page.reload();
  await app.answers("tour");
  expect(await app.visited()).toEqual(best);
});
