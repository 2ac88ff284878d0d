import { expect, test } from "../support/app.js";
import { printed } from "../support/pdf.js";
import { commandLine } from "../support/programs.js";

const PUZZLE = commandLine("puzzle", "--level", "easy", "--seed", "1", "--format", "link").trim();

/** Runs in the page: keeps what stands ready to print, at the moment that printing is asked for. */
function watchPrinting() {
  const describe = (sheet) => ({
    boards: sheet.querySelectorAll("figure > :is(svg, canvas)").length,
    numbers: sheet.querySelectorAll('[data-layer="numbers"] text').length,
    background: sheet.querySelector('[data-layer="backdrop"] path')?.getAttribute("fill"),
    tones: new Set(sheet.querySelector("canvas")?.getContext("2d").getImageData(800, 800, 40, 40).data).size,
  });
  const look = () => (window.printed = [...document.querySelectorAll(".sheets section")].map(describe));
  // The browser's dialog would never close, and no PDF can be made while it is open.
  window.print = look;
  // After the page's own listener, which is there once there is a board.
  window.watchMenu = () => addEventListener("beforeprint", look);
}

/** Each sheet as it stood, with the words of its page in the PDF. */
const onPaper = (sheets, pages) => (expect(pages).toHaveLength(sheets.length), sheets.map((sheet, place) => ({ ...sheet, ...pages[place] })));

async function byButton(app) {
  await app.press("Share or export");
  await app.press("Print");
  return onPaper(await app.page.evaluate(() => window.printed), await printed(app.page));
}

async function byMenu(app) {
  await app.page.evaluate(() => window.watchMenu());
  const pages = await printed(app.page, { format: "A4", margin: { top: "1cm", bottom: "1cm" } });
  expect(await printed(app.page, { landscape: true })).toHaveLength(pages.length);
  return onPaper(await app.page.evaluate(() => window.printed), pages);
}

const upTo = (last) => Array.from({ length: last }, (_, place) => place + 1).join(" ");

test.use({ colorScheme: "dark" });
test.beforeEach(async ({ page }) => {
  await page.addInitScript(watchPrinting);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 3 });
});

for (const [way, print] of [["the button", byButton], ["the browser's menu", byMenu]]) {
  test.describe(`from ${way}`, () => {
    test("a tour is printed whole, on white", async ({ app }) => {
      await app.open("#size=8");
      const sheets = await print(app);
      expect(sheets).toMatchObject([{ words: expect.stringMatching(/tour of 8x8/), boards: 1, background: "#ffffff" }]);
      expect(sheets[0].words).toContain(upTo(64));
      expect(sheets[0].smallest).toBeGreaterThan(7);
    });

    test("a game is printed as far as it has come", async ({ app }) => {
      await app.open("#size=6&mode=play", "partial");
      await app.click("a1", "b3", "a5");
      expect(await print(app)).toMatchObject([{ boards: 1, numbers: 3, words: expect.stringMatching(/3 of 36 squares.*1 2 3/) }]);
    });

    test("a large tour is printed in pixels", async ({ app }) => {
      await app.open("#size=210");
      const [sheet] = await print(app);
      expect(sheet.tones).toBeGreaterThan(20);
    });

    test("a race has both boards, and a map its key", async ({ app }) => {
      await app.open("#size=5&mode=watch&race=backtracking&map=1&step=6", "partial");
      await expect.poll(() => app.described("Impossible")).toHaveLength(12);
      expect(await print(app)).toMatchObject([{ boards: 2, words: expect.stringMatching(/Backtracking.*Map of starts: Warnsdor ?ff.*Impossible: 12/s) }]);
    });

    test("a puzzle is blank, with its answer on a second page", async ({ app }) => {
      await app.open(PUZZLE, "partial");
      const [blank, answer] = await print(app);
      expect([blank.numbers, answer.numbers > 15]).toEqual([0, true]);
    });
  });
}

test("a fault is named on paper, and the next printing is of the next board", async ({ app }) => {
  await app.open();
  await app.tab("Check");
  await app.page.locator("textarea").fill("a1 b3 c5 c4");
  await app.press("Check");
  await app.answers("invalid");
  expect(await byButton(app)).toMatchObject([{ words: expect.stringMatching(/c5.*c4/s) }]);
  await app.press("Close");
  await app.open("#size=3x100");
  await app.says("3x100");
  expect(await byMenu(app)).toMatchObject([{ words: expect.stringMatching(/tour of 3x100/) }]);
});
