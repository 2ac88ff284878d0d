// Watch as a lesson on backtracking: doom, the chart, the code, one's own order.
import { execFileSync } from "node:child_process";
import { expect, test } from "../support/app.js";

const HANG = "#size=8&start=e4&method=backtracking";
const commentary = (app) => app.page.locator(".commentary > div");
const order = async (app) => new URLSearchParams(await app.link()).get("order");

test("the hang from e4 is marked where it went wrong, and the chart leads back there", async ({ app }) => {
  await app.open(`${HANG}&step=20000`, "partial");
  await expect(commentary(app)).toContainText("Doomed since step 25");
  await expect(app.page.locator(".doom")).toContainText(/Step 24, on \w+, is the last.* 10,000 placements have been spent/);
  expect(await app.described("the move that lost it")).toEqual([(await app.visited())[24]]);
  await app.page.getByRole("slider", { name: "Position in the search" }).click({ position: { x: 5, y: 20 } });
  await expect(commentary(app)).toContainText(/^\d{1,2} placements · 0 backtracks/);
  await expect(app.marks("fatal")).toHaveCount(0);
  await app.page.getByRole("slider", { name: "Position in the search" }).click();
  await app.press("Go to that move");
  await expect(commentary(app)).toContainText("25 placements · 0 backtracks");
  await expect(app.marks("fatal")).toHaveCount(1);
});

test("the code follows the search, in Present too, and its copy prints the same tour", async ({ app }) => {
  await app.open("#size=5&start=c3&mode=watch&ties=look-ahead", "partial");
  await app.unfold("The code");
  await app.press("Copy program");
  await expect.poll(app.clipboard).toContain("def search(here):");
  const printed = execFileSync("python3", ["-"], { input: await app.clipboard(), encoding: "utf8" });
  await app.unfold("View");
  await app.press("Present");
  const running = app.page.locator(".code [aria-current]");
  await app.press("Step forward");
  await expect(running).toHaveText("place(square)");
  await expect(app.page.locator(".code")).toContainText(`square = ${(await app.visited())[1]}`);
  await app.board.press("End");
  await expect(running).toHaveText("return True");
  const steps = printed.split(/\s+/).slice(0, 25).map(Number);
  const tour = await app.visited();
  expect(steps.map((step) => tour[step - 1])).toEqual([5, 4, 3, 2, 1].flatMap((rank) => [..."abcde"].map((file) => file + rank)));
  const [, placements, backtracks] = printed.match(/placements: (\S+), backtracks: (\S+)/);
  await app.says(`${placements} placements, ${backtracks} backtrack`);
});

test("an order is pasted, dragged or pressed into place, and a bad one is named", async ({ app }) => {
  await app.open(HANG, "partial");
  await app.unfold("Your own rules");
  const table = app.page.getByRole("textbox", { name: "table of moves" });
  await table.fill("int dx[8] = {1, 2, -1, -2, -2, -1, 1, 2};\nint dy[8] = {2, 1, 2, 1, -1, -2, 2, -1};");
  await app.press("Use this table");
  await expect(app.alert).toHaveText("The leap (1,2) is given twice. The leap (1,-2) is missing.");
  await table.fill("int dx[8] = {1, 2, -1, -2, -2, -1, 1, 2};\nint dy[8] = {2, 1, 2, 1, -1, -2, -2, -1};");
  await expect.poll(() => app.described("next move")).toEqual(["g3"]);
  const leaps = app.page.getByRole("group", { name: "Order of the leaps" }).getByRole("button");
  await leaps.nth(6).dragTo(leaps.nth(0));
  await expect.poll(() => order(app)).toMatch(/^1,-2,1,2,2,1,/);
  await leaps.nth(0).press("Enter");
  await leaps.nth(1).press("Enter");
  await expect.poll(() => order(app)).toMatch(/^1,2,1,-2,2,1,/);
  await leaps.nth(2).click();
  await leaps.nth(0).click();
  await expect.poll(() => order(app)).toMatch(/^2,1,1,2,1,-2,/);
  await app.labelled("Stop at the first dead end").check();
  await app.board.focus();
  await app.labelled("Speed").selectOption("Full speed");
  await app.press("Play");
  await app.says(/stuck on \w+ after \d+ moves/);
});

test("the lesson is reached from Watch, and each step has a link", async ({ app }) => {
  await app.open("#mode=watch", "partial");
  await app.page.getByRole("button", { name: "A short lesson" }).click();
  for (const title of ["Backtracking", "The hang", "The move that did it", "Order matters", "Warnsdorff's rule"]) {
    await expect(app.page.locator(".lesson h2")).toHaveText(title);
    await app.press("Next");
  }
  await app.answers("none");
  await app.page.goBack();
  await expect(app.page.locator(".pane")).toHaveCount(2);
  await app.open("#lesson=4");
  await app.says("2,478 placements");
  await app.press("End the lesson");
  await expect(app.labelled("Width")).toBeVisible();
});

test("an embedded map has its method, key and totals, and a refused search its reason", async ({ app }) => {
  await app.page.setViewportSize({ width: 320, height: 460 });
  await app.open("#size=5&mode=watch&race=backtracking&map=1&embed=1", "partial");
  const key = app.page.locator(".map-key");
  await expect(key).toContainText(/Map of starts: Warnsdorff, farthest from centre.* of 25 starts.*Impossible12/);
  await app.open("#size=5&start=b5&method=accessibility&embed=1", "none");
  for (const words of ["Accessibility table", "Already tried", "colour"]) await expect(app.page.getByText(words)).toBeVisible();
});
