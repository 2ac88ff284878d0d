import { App, expect, PHONE, test } from "../support/app.js";
import { isTour } from "../support/tours.js";

const [FIRST_KEY, KEY] = ["knights-tour.games", "knights-tour.results.0"];
const resume = (app, words) => app.page.getByRole("button", { name: `Resume ${words}` });

test.describe("on a phone", () => {
  test.use(PHONE);

  test("following hints finishes the tour, and the finish counts them", async ({ app }) => {
    await app.open("#size=5");
    await app.tab("Play");
    await app.press("Free play on 5x5");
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
  await app.open("#mode=play&holes=d4,h7&pins=9:d2", "partial");
  await app.press("More");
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
  await app.press("More");
  await app.press("Restart");
  expect(await app.visited()).toEqual([]);
  await app.press("Undo");
  expect(await app.visited()).toEqual(["a8", "b6"]);
});

test("the coach says when the tour is lost, shows why, and goes back", async ({ app }) => {
  await app.open("#mode=play", "partial");
  await expect(app.labelled("Coach")).toBeChecked();
  await app.click("b3", "d4");
  await app.says("can still be finished");
  await app.click("c2", "e3");
  await app.answers("none");
  await app.page.reload();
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
  await app.press("More");
  await app.press("Finish for me");
  await app.says("a closed tour, with 0 hints and 31 steps by the solver");
  const tour = await app.visited();
  expect([isTour(tour, 36), tour.slice(0, 5)]).toEqual([true, begun]);
  await app.press("Replay and export");
  await app.says("Closed tour of 6x6");
  expect(await app.visited()).toEqual(tour);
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
  await resume(app, "6x6").click();
  expect(await app.visited()).toEqual(moves);
  await app.open("#size=5&mode=play&start=c3", "partial");
  await app.click("a2");
  await app.press("All games");
  await resume(app, "6x6, 3 of 36 squares").click();
  expect(await app.visited()).toEqual(moves);
});

test("two browser tabs that play on in one game keep both", async ({ app, context }) => {
  await app.open("#size=6&mode=play", "partial");
  await app.click("a1", "b3");
  await expect.poll(app.link).toMatch(/^#moves=1ge/);
  const other = new App(await context.newPage(), app.url);
  await other.open(await app.link(), "partial");
  await other.click("c5", "a6", "b4");
  await expect.poll(() => app.page.evaluate(() => Object.values(localStorage).join())).toContain('"steps":5');
  await app.click("d4");
  await app.press("All games");
  await expect(resume(app, "6x6")).toHaveText([/3 of 36.*a1 to d4/, /5 of 36.*a1 to b4/]);
});

test("a double click forgets one game, which can be restored", async ({ app }) => {
  await app.open("#size=6&mode=play", "partial");
  for (const start of ["a1", "b2", "c3"]) {
    await app.click(start);
    await app.press("All games");
  }
  await app.page.getByRole("button", { name: /^Forget .* on c3/ }).dblclick();
  await expect(resume(app, "6x6")).toHaveText([/on b2/, /on a1/]);
  await app.page.getByRole("button", { name: /^Restore/ }).click();
  await app.page.reload();
  await expect(resume(app, "6x6")).toHaveCount(3);
});

test("games saved by the first release open", async ({ app }) => {
  await app.page.addInitScript(([key, text]) => localStorage.setItem(key, text), [FIRST_KEY, "knights-tour games 1\nnonsense\n7 2 0 3 #moves=1geCb5112f742&size=6x6&mode=play"]);
  await app.open();
  await app.tab("Play");
  await resume(app, "6x6").click();
  expect(await app.visited()).toEqual(["a1", "b3", "c5"]);
  await app.press("More");
  await app.press("Finish for me");
  await app.says("2 hints");
});

test("a game that another browser tab takes another way is kept", async ({ app, context }) => {
  await app.open("#size=6&mode=play", "partial");
  await app.click("a1", "b3", "c5");
  const other = new App(await context.newPage(), app.url);
  await other.open();
  await other.tab("Play");
  await resume(other, "6x6").click();
  await other.slider.fill("1");
  await other.click("c2");
  await app.press("All games");
  for (const span of [/a1 to c5/, /a1 to c2/]) await expect(resume(app, "6x6").filter({ hasText: span })).toHaveCount(1);
});

test("games go through a file to another browser, which is asked to keep them", async ({ app, browser }) => {
  await app.open("#size=6&mode=play", "partial");
  await app.click("a1", "b3");
  await app.press("All games");
  const { name, bytes } = await app.download("Save to a file");
  const other = new App(await browser.newPage(), app.url);
  await other.page.addInitScript(() => (navigator.storage.persist = async () => (window.askedToPersist = true)));
  await other.open("#size=5&mode=play", "partial");
  await other.click("c3");
  expect(await other.page.evaluate(() => window.askedToPersist)).toBe(true);
  await other.press("All games");
  const open = (buffer) => other.labelled("Open saved games").setInputFiles({ name, mimeType: "application/json", buffer });
  await open(bytes.subarray(0, 100));
  await expect(other.alert).toContainText("damaged. Nothing has changed.");
  // As Notepad saves it.
  await open(Buffer.from(`\uFEFF${JSON.stringify(JSON.parse(bytes), null, 2).replaceAll("\n", "\r\n")}`));
  await expect(resume(other, "6x6")).toContainText("a1 to b3");
  await other.page.reload();
  await expect(resume(other, "")).toHaveCount(2);
  await other.page.close();
});

test("when storage is really full the page says so, and the player chooses what goes", async ({ app }) => {
  await app.open("#size=6&mode=play", "partial");
  await app.click("a1", "b3", "c5");
  await app.press("All games");
  await app.page.evaluate(() => {
    for (let length = 1 << 23; length >= 1; length /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(length);
      } catch {
        // A shorter piece may still fit.
      }
    }
  });
  await app.click("c3");
  await app.says("storage is full");
  await app.press("Choose games to forget");
  await app.page.getByRole("button", { name: /^Forget .* a1 to c5/ }).click();
  await expect(app.status).not.toContainText("full");
  await app.page.reload();
  await expect(resume(app, "6x6")).toHaveText([/on c3/]);
});

test("where there is no tour, the longest path is the score to reach", async ({ app }) => {
  await app.open("#size=4&mode=play", "none");
  await app.says("The longest path has 15 of the 16 squares. That is the score to reach.");
  for (let step = 0; step < 15; step++) {
    await app.press("Hint");
    await app.says("keeps the score in reach");
    await app.click((await app.described("hinted"))[0]);
  }
  await app.says("You reached the score with 15 hints");
  await app.answers("partial");
  expect([isTour(await app.visited(), 15), (await app.described("missed")).length]).toEqual([true, 1]);
});

const STORAGE_FAULTS = {
  unreadable: (key) => localStorage.setItem(key, "\u0000{]"),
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
