import { expect, test } from "../support/app.js";
import { isTour } from "../support/tours.js";

const commentary = (app) => app.page.locator(".commentary > div");

async function runToEnd(app) {
  await app.labelled("Speed").selectOption("Full speed");
  await app.press("Play");
}

test("each step shows its candidates and says why, forwards and back", async ({ app }) => {
  await app.open("#size=5&start=a5");
  await app.tab("Watch");
  expect(await app.described("onward")).toEqual(["b3", "c4"]);
  const [choice] = await app.described("next move");
  await app.press("Step forward");
  expect(await app.visited()).toEqual(["a5", choice]);
  await expect(commentary(app)).toContainText(`2 placements · 0 backtracksOn to ${choice}`);
  await expect(app.announcement).toContainText("fewest onward moves");
  await app.press("Step back");
  expect(await app.visited()).toEqual(["a5"]);
});

test("an impossible question says why, and the search still runs to its end", async ({ app }) => {
  await app.open("#size=4&mode=watch&method=backtracking", "none");
  await app.says("still run the search");
  while (!(await app.marks("retreat").count())) await app.press("Step forward");
  await expect(commentary(app)).toContainText(/1 backtrackBack to \w+, because \w+ is a dead end/);
  await runToEnd(app);
  await app.says("2,223 placements");
});

test("a race on 8x8 gives the textbook's count, and its link reopens it", async ({ app }) => {
  await app.open("#mode=watch", "partial");
  await app.labelled("Method").selectOption("Backtracking");
  await app.labelled("Race").check();
  await app.labelled("Rival").selectOption("Warnsdorff, random");
  await app.type("Rival's seed", "7");
  await app.page.reload();
  await expect(app.labelled("Method")).toHaveValue("Backtracking");
  await expect(app.labelled("Rival's seed")).toHaveValue("7");
  await expect(app.page.locator(".pane")).toHaveCount(2);
  await runToEnd(app);
  await expect(commentary(app).first()).toContainText("8,250,733 placements", { timeout: 120_000 });
  await app.answers("tour");
  expect(isTour(await app.visited(), 64)).toBe(true);
});

test("an endless search at full speed can be paused", async ({ app }) => {
  await app.open("#size=30&mode=watch&method=backtracking", "partial");
  await runToEnd(app);
  await expect(commentary(app)).toContainText(/\d,\d{3},\d{3} placements/);
  await app.press("Pause");
  await app.says("Paused");
});

test("Warnsdorff's rule runs on 1000x1000", async ({ app }) => {
  await app.open("#size=1000&mode=watch", "partial");
  await runToEnd(app);
  await app.says("1,000,000 placements");
});

test("the map of starts grades every square, and follows the method", async ({ app }) => {
  await app.open("#size=5&mode=watch", "partial");
  await app.labelled("Map of starts").check();
  await expect(app.page.locator(".legend li")).toHaveCount(6);
  await expect.poll(() => app.described("Impossible")).toHaveLength(12);
  expect(await app.described("No backtracking")).toContain("a5");
  await expect(app.page.getByText(/^\d+ of 25 starts need no backtracking/)).toBeVisible();
  await app.labelled("Method").selectOption("Backtracking");
  await expect.poll(() => app.described("backtracks")).toContain("a5");
});

test("tours are counted, a double click does not stop a count, and Stop does", async ({ app }) => {
  await app.open("#size=5");
  await app.unfold("Facts and counting");
  const result = app.page.locator(".count");
  await app.press("Count all");
  await expect(result).toContainText("1,728 tours");
  await app.press("Count from a5");
  await expect(result).toContainText("304 tours of 5x5 from a5");
  await app.open("#size=6&closed=1");
  await app.press("Count closed tours");
  await expect(result).toContainText("9,862 closed tours");
  await app.open("#size=8");
  await app.press("Count all");
  await expect(result).toContainText("Published, not counted here");
  await app.open("#size=7");
  await app.button("Count all").dblclick();
  await app.press("Stop");
  await expect(result).toContainText("Stopped");
});

test("a board too large to map says so, and the size fields follow it", async ({ app }) => {
  await app.open("#size=9&mode=watch", "partial");
  await app.labelled("Map of starts").check();
  await app.press("1000");
  await expect(app.alert).toContainText("10,000 squares");
  await expect(app.labelled("Width")).toHaveValue("1000");
});
