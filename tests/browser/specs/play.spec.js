import { App, expect, PHONE, test } from "../support/app.js";
import { isTour } from "../support/tours.js";

const KEY = "knights-tour.games";

test.describe("on a phone", () => {
  test.use(PHONE);

  test("following hints finishes the tour, and the finish counts them", async ({ app }) => {
    await app.open("#size=5");
    await app.tab("Play");
    expect(await app.visited()).toEqual([]);
    for (let step = 0; step < 25; step++) {
      await app.button("Hint").tap();
      await app.says("leads to a full tour");
      await app.cell((await app.described("hinted"))[0]).tap();
    }
    await app.says("You made an open tour, with 25 hints");
    await expect(app.page.locator(".confetti")).toBeAttached();
    expect(isTour(await app.visited(), 25)).toBe(true);
  });
});

test("legal moves are marked, and an illegal tap says why", async ({ app }) => {
  await app.open("#mode=play&holes=d4&pins=9:d2", "partial");
  await app.labelled("Onward counts").check();
  await app.click("a1", "b3");
  expect(await app.described("legal move")).toEqual(["a5", "c1", "c5"]);
  await expect(app.cell("a5")).toHaveAttribute("aria-description", "legal move, 3 onward");
  for (const [square, why] of [["h8", "h8 is not a knight's move from b3"], ["a1", "already visited"], ["d4", "d4 is a hole"], ["d2", "Step 9 must be on d2"]]) {
    await app.click(square);
    await expect(app.alert).toContainText(why);
  }
  expect(await app.visited()).toEqual(["a1", "b3"]);
});

test("a game is played by keyboard, with undo, redo, the slider and restart", async ({ app }) => {
  await app.open("#mode=play", "partial");
  for (const key of ["Enter", "ArrowDown", "ArrowDown", "ArrowRight", "Enter"]) await app.board.press(key);
  await app.click("c4", "d2");
  await app.press("Undo");
  expect(await app.visited()).toEqual(["a8", "b6", "c4"]);
  await app.slider.fill("1");
  await app.press("Redo");
  expect(await app.visited()).toEqual(["a8", "b6"]);
  await app.press("Restart");
  expect(await app.visited()).toEqual([]);
});

test("the coach says when the tour is lost, shows why, and goes back", async ({ app }) => {
  await app.open("#mode=play", "partial");
  await app.labelled("Coach").check();
  await app.click("b3", "d4");
  await app.says("can still be finished");
  await app.click("c2", "e3");
  await app.answers("none");
  expect(await app.described("at fault")).toContain("a1");
  await app.press("Back to the last good position");
  await app.says("can still be finished");
  expect(await app.visited()).toEqual(["b3", "d4"]);
});

test("a solved tour is taken over at its shown step, and finished from the player's moves", async ({ app }) => {
  await app.open("#size=6&closed=1");
  await app.slider.fill("5");
  const begun = await app.visited();
  await app.press("Take over from here");
  await app.says("5 of 36");
  await app.press("Finish for me");
  await app.says("a closed tour, with 0 hints and 31 steps by the solver");
  const tour = await app.visited();
  expect([isTour(tour, 36), tour.slice(0, 5)]).toEqual([true, begun]);
  await app.press("Replay and export");
  await app.says("Closed tour of 6x6");
  expect(await app.visited()).toEqual(tour);
});

test("a seed makes the same solvable puzzle, whose link holds no answer", async ({ app, browser }) => {
  await app.open("#mode=play", "partial");
  await app.labelled("Seed, if any").fill("42");
  for (const level of ["Easy", "Medium", "Hard"]) {
    await app.labelled("Level").selectOption(level);
    await app.press("New puzzle");
    const link = await app.link();
    expect(link).toMatch(/holes=.*pins=/);
    await app.press("Finish for me");
    await app.answers("tour");
    await app.press("Copy puzzle");
    await expect.poll(app.clipboard).toBe(app.url + link);
    await app.press("New puzzle");
    expect(await app.link()).toBe(link);
  }
  const friend = new App(await browser.newPage(), app.page.url());
  await friend.open("", "partial");
  expect(await friend.visited()).toEqual([]);
});

test("a game survives a reload, another tab and other people's links", async ({ app }) => {
  const moves = ["a1", "b3", "c5"];
  await app.open("#size=6&mode=play", "partial");
  await app.click(...moves);
  await app.page.reload();
  await app.says("3 of 36");
  await app.tab("Solve");
  await app.tab("Play");
  expect(await app.visited()).toEqual(moves);

  await app.page.goto("about:blank");
  await app.open("#size=12");
  await app.tab("Play");
  expect(await app.visited()).toEqual(moves);
  await app.open("#size=5&mode=play&start=c3", "partial");
  await app.click("a2");
  await app.press("Resume 6x6, 3 of 36 squares");
  expect(await app.visited()).toEqual(moves);
});

test("games saved by the first release open", async ({ app }) => {
  await app.page.addInitScript(([key, text]) => localStorage.setItem(key, text), [KEY, "knights-tour games 1\nnonsense\n7 2 0 3 #moves=1geCb5112f742&size=6x6&mode=play"]);
  await app.open();
  await app.tab("Play");
  expect(await app.visited()).toEqual(["a1", "b3", "c5"]);
  await app.press("Finish for me");
  await app.says("2 hints");
});

const STORAGE_FAULTS = {
  unreadable: (key) => localStorage.setItem(key, "\u0000{]"),
  full: () => (Storage.prototype.setItem = () => JSON.parse("full")),
  forbidden: () => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("forbidden") }),
};
for (const [fault, cause] of Object.entries(STORAGE_FAULTS)) {
  test(`storage that is ${fault} does not stop a game`, async ({ app }) => {
    await app.page.addInitScript(cause, KEY);
    await app.open();
    await app.tab("Play");
    await app.click("a1", "b3");
    await app.page.reload();
    await app.says("2 of 64");
  });
}
