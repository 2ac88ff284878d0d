import { readFileSync } from "node:fs";
import { App, expect, PHONE, test } from "../support/app.js";
import { isTour } from "../support/tours.js";

// The puzzle of 14 March 2026. Its clues are 1:b5 2:d6 4:b6 6:b2 11:c6 22:c1 26:a1 28:a3 32:e3 34:f2.
const PUZZLE = "#moves=2cyAHBDDBFZKCVgZebSfWhdd2191f39&size=6x6&mode=play&level=medium&date=2026-03-14&holes=a5,f5";

/** Each numbered square as `step:square`, by step. */
async function numbers(app) {
  const names = await app.page.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  const pairs = names.map((name) => name.split(", step ")).filter(([, step]) => step);
  return pairs.sort((one, other) => one[1] - other[1]).map(([square, step]) => `${step}:${square}`);
}

async function followHints(app) {
  while (await app.button("Hint").count()) {
    await app.press("Hint");
    await app.says(/[Ss]tep \d+/);
    expect((await app.described("the hint rests on this")).length).toBeGreaterThan(0);
    await app.click((await app.described("hinted"))[0]);
  }
}

test.describe("on a phone", () => {
  test.use({ ...PHONE, timezoneId: "Pacific/Auckland" });

  test("today's puzzle is solved by its hints, and its result gives nothing away", async ({ app }) => {
    await app.page.clock.setFixedTime(new Date("2026-03-13T20:00:00Z"));
    await app.open();
    await app.tab("Play");
    for (const name of ["Today's puzzle", "Easy", "Hard", "Free play on 8x8"]) await expect(app.button(name)).toBeInViewport({ ratio: 1 });
    await app.button("Today's puzzle").tap();
    await app.says("Number every square from 1 to 34");
    await expect.poll(app.link).toBe(PUZZLE);
    await expect(app.labelled("Width")).toHaveCount(0);
    await followHints(app);
    await app.says("with 24 hints. Streak: 1 day.");
    expect(isTour(await app.visited(), 34)).toBe(true);
    await expect(app.button("Next puzzle")).toBeInViewport({ ratio: 1 });
    await app.button("Copy result").tap();
    const result = "Knight's Tour: Medium puzzle of 2026-03-14\nSolved in 0:00, with 24 hints. Streak: 1 day.\n";
    await expect.poll(app.clipboard).toBe(result + app.url + PUZZLE);
    await app.button("Next puzzle").tap();
    await app.says(/Medium puzzle \d+/);
  });

  test("More opens in view", async ({ app }) => {
    await app.open(PUZZLE, "partial");
    await app.button("More").tap();
    for (const control of [app.button("Finish for me"), app.labelled("Go to puzzle number")]) await expect(control).toBeInViewport({ ratio: 1 });
  });

  test("numbers are written backwards, erased and undone, and each is drawn once", async ({ app }) => {
    await app.open(PUZZLE, "partial");
    await app.cell("c1").dblclick();
    expect(await app.described("legal move")).toEqual(["a2", "b3", "d3", "e2"]);
    await app.cell("a2").dblclick();
    for (const square of ["c3", "a2"]) await app.cell(square).tap();
    await app.button("Erase").tap();
    expect((await numbers(app)).slice(5, 7)).toEqual(["20:c3", "22:c1"]);
    await app.page.reload();
    await app.button("Undo").tap();
    expect((await numbers(app)).slice(5, 8)).toEqual(["20:c3", "21:a2", "22:c1"]);
    const drawn = await app.board.locator("svg text").allTextContents();
    expect(["20", "21", "22"].map((step) => drawn.filter((text) => text === step).length)).toEqual([1, 1, 1]);
  });
});

test("a puzzle is worked by keyboard, and a hint finds the mistake", async ({ app }) => {
  await app.open(PUZZLE, "partial");
  const keys = async (names) => {
    for (const key of names.split(" ")) await app.board.press(key);
  };
  // To the 22 on c1, and on to d3, where 23 does not belong.
  await keys("PageDown Home ArrowRight ArrowRight Enter ArrowUp ArrowUp ArrowRight Enter");
  expect(await numbers(app)).toContain("23:d3");
  await app.press("Hint");
  await app.says("Step 23 cannot be on d3");
  expect(await app.described("at fault")).toEqual(["d3"]);
  await keys("Delete");
  expect(await numbers(app)).toHaveLength(10);
  await keys("Control+z");
  expect(await numbers(app)).toContain("23:d3");
});

test("a reload keeps the time since the last move, and counts its hint once", async ({ app }) => {
  await app.page.clock.setFixedTime(new Date("2026-03-14T12:00:00"));
  await app.open(PUZZLE, "partial");
  await app.press("Hint");
  await app.says(/[Ss]tep \d+/);
  await app.page.clock.setFixedTime(new Date("2026-03-14T12:00:42"));
  await app.page.reload();
  await app.answers("partial");
  await followHints(app);
  await app.says("Solved in 0:42, with 24 hints.");
});

test("a seed makes the same puzzle here as natively, whose link holds no answer", async ({ app, browser }) => {
  const samples = readFileSync(new URL("../../data/puzzles.txt", import.meta.url), "utf8").split("\n");
  await app.open("#mode=play", "partial");
  for (const level of ["Easy", "Medium", "Hard"]) {
    const sample = samples.find((line) => line.startsWith(`${level.toLowerCase()} 4294967295 `));
    const clues = sample.split(" ").filter((word) => word.includes(":"));
    await app.press("All games");
    await app.press(level);
    await app.says(`${level} puzzle`);
    await app.answers("partial");
    await app.press("More");
    await app.type("Go to puzzle number", "4,294,967,295");
    await expect.poll(() => numbers(app)).toEqual(clues);
    await app.press("More");
    await app.press("Finish for me");
    await app.answers("tour");
    await app.press("Copy link");
    await expect.poll(app.clipboard).toContain(`level=${level.toLowerCase()}`);
    const friend = new App(await browser.newPage(), await app.clipboard());
    await friend.open("", "partial");
    expect(await numbers(friend)).toEqual(clues);
    await friend.page.close();
  }
});

test("midnight brings a new puzzle and its sign, and the calendar keeps what was solved", async ({ app }) => {
  await app.page.clock.install({ time: new Date("2026-03-14T12:00:00") });
  await app.open();
  const tab = app.page.getByRole("tab", { name: "Play" });
  await expect(tab).toHaveAccessibleDescription("Today's puzzle is waiting");
  await app.tab("Play");
  await app.press("Today's puzzle");
  await app.says("Medium puzzle of 2026-03-14");
  await app.answers("partial");
  await followHints(app);
  await app.press("All games");
  await expect(tab).toHaveAccessibleDescription("");
  await expect(app.page.getByRole("group", { name: "A puzzle by level" })).toContainText(/Best \d+:\d\d, 24 hints/);
  await expect(app.page.locator(".daily")).toContainText("Solved in");
  await app.page.clock.fastForward("12:00:00");
  await expect(app.page.locator(".daily")).toContainText("new at midnight. Streak: 1 day.");
  await expect(tab).toHaveAccessibleDescription("Today's puzzle is waiting");
  await expect(app.button("Puzzle of 2026-03-14, solved")).toBeVisible();
  await app.press("Earlier month");
  await app.press("Puzzle of 2026-02-28");
  await app.says("Medium puzzle of 2026-02-28");
});
