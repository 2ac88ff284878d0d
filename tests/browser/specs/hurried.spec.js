// The page as a hurried person uses it.
import { App, expect, PHONE, test } from "../support/app.js";
import { isTour } from "../support/tours.js";

test("a long proof can be read without scrolling", async ({ app }) => {
  await app.open("#size=8&closed=1&symmetry=quarter-turn", "none");
  await expect(app.fixes.first()).toBeVisible();
  const hidden = await app.page.locator(".verdict, .verdict *").evaluateAll((all) => all.filter((it) => it.clientHeight && it.scrollHeight > it.clientHeight + 2).map((it) => it.className));
  expect(hidden).toEqual([]);
});

test("a double click does not undo itself", async ({ app }) => {
  await app.open("#start=a1");
  await app.unfold("Conditions");
  await app.press("End");
  await app.cell("h1").dblclick();
  await app.says("It ends on h1");
  await expect(app.labelled("End square")).toHaveValue("h1");
});

test("a change of mind keeps the user's own moves, and one Undo brings back what had to go", async ({ app }) => {
  const moves = "e4 d6 c8 a7 b5 a3 b1 d2 f1 h2".split(" ");
  await app.open();
  await app.tab("Check");
  await app.labelled("Your tour").fill(moves.join(" "));
  await app.press("Check");
  await app.press("Finish with the solver");
  await app.answers("tour");
  await app.tab("Solve");
  await app.labelled("Closed").check();
  await app.says("Closed tour");
  const first = await app.visited();
  await app.press("Another tour");
  await expect(app.page).toHaveURL(/tour=.*variant=1/);
  const second = await app.visited();
  expect([first.slice(0, 10), second.slice(0, 10), isTour(second, 64)]).toEqual([moves, moves, true]);
  expect(second).not.toEqual(first);
  await app.press("5");
  await app.says("no longer on the board");
  await app.press("Undo");
  await app.says("Closed tour of 8x8");
  expect(await app.visited()).toEqual(second);
  await app.click(second[20]);
  await app.says("the same loop");
  expect(await app.visited()).toEqual([...second.slice(20), ...second.slice(0, 20)]);
});

test("a width, Tab and a height are one change", async ({ app }) => {
  await app.open("#size=10x6&start=c2&pins=50:c3");
  await app.labelled("Width").selectText();
  for (const key of ["6", "Tab", "1", "0"]) await app.page.keyboard.press(key);
  await app.says("6x10");
  await expect(app.page).toHaveURL(/pins=50:c3/);
});

test("a refused value stays with its message, and nothing acts on the old one", async ({ app }) => {
  await app.open("#start=a1");
  await app.unfold("Conditions");
  await app.press("Pins");
  await app.labelled("Step to pin").fill("99");
  await app.click("e4");
  await expect(app.alert).toContainText('"99" is not a step');
  await expect(app.labelled("Step to pin")).toHaveValue("99");
  await expect(app.marks("pin")).toHaveCount(0);
  await app.press("Dismiss");
  await expect(app.labelled("Step to pin")).toHaveValue("10");
});

test("a setting reaches a second tab, and outlasts a reload", async ({ app, context }) => {
  await app.open();
  const other = new App(await context.newPage(), app.url);
  await other.open("#size=5");
  await app.unfold("View");
  await app.labelled("Numbers").uncheck();
  await expect(other.numbers).toHaveCount(0);
  await other.unfold("View");
  await other.labelled("From zero").check();
  await app.page.reload();
  await expect(app.cell("a8")).toHaveAccessibleName("a8, step 0");
  await expect(app.numbers).toHaveCount(0);
});

test("a flood of steps never makes the browser refuse the address", async ({ app }) => {
  await app.page.addInitScript(() => {
    const replace = history.replaceState.bind(history);
    window.writes = 0;
    history.replaceState = (...entry) => (++window.writes > 100 ? JSON.parse("refused, as by Safari") : replace(...entry));
  });
  await app.open("#size=30&step=1");
  await app.slider.evaluate((slider) => {
    for (let step = 2; step <= 300; step++) Object.assign(slider, { value: step }).dispatchEvent(new Event("input", { bubbles: true }));
  });
  await expect(app.page).toHaveURL(/step=300/);
});

test("the wheel scrolls a page that is taller than the window, until the board is zoomed", async ({ app }) => {
  await app.page.setViewportSize({ width: 700, height: 900 });
  await app.open();
  await app.cell("e4").hover();
  await app.page.mouse.wheel(0, 100);
  await expect.poll(() => app.page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a refusal is on the screen, and its fix works however long the reason", async ({ app }) => {
    for (const link of ["#start=a1&closed=1&holes=d4,e5", "#size=4x9&start=b5", "#closed=1&symmetry=quarter-turn"]) {
      await app.open(link, "none");
      await expect(app.status).toBeInViewport();
      await app.fixes.first().tap();
      await app.answers("tour");
      await app.page.goto("about:blank");
    }
  });
});
