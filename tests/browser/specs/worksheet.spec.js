import { App, expect, PHONE, test } from "../support/app.js";
import { printed } from "../support/pdf.js";
import { commandLine } from "../support/programs.js";

const puzzleOf = (level, seed) => JSON.parse(commandLine("puzzle", "--level", level, "--seed", `${seed}`, "--answer", "--format", "json"));
const captions = ({ words }) => words.match(/puzzle \d+/g).length;
const choose = (app, group, name) => app.page.getByRole("group", { name: group }).getByRole("button", { name, exact: true }).click();

test.use({ colorScheme: "dark" });
// The browser's dialog would never close, and no PDF can be made while it is open.
test.beforeEach(({ page }) => page.addInitScript(() => (window.print = () => (window.printedPages = document.querySelectorAll(".sheets svg").length))));

for (const format of ["A4", "Letter"]) {
  test(`every layout fits ${format}, with the rule once and the answers on a page of their own`, async ({ app }) => {
    await app.open("#worksheet=7&answers=1&seed=3&level=hard", "partial");
    for (const [perPage, counts] of [[1, [1, 1, 1, 1, 1, 1, 1]], [2, [2, 2, 2, 1]], [4, [4, 3]], [6, [6, 1]]]) {
      await choose(app, "Puzzles to a page", `${perPage}`);
      await app.says(`7 puzzles on ${counts.length + 1} pages`);
      await app.press("Print");
      const pages = await printed(app.page, { format, margin: { top: "15mm", right: "15mm", bottom: "15mm", left: "15mm" } });
      expect(pages.map(captions)).toEqual([...counts, 7]);
      expect(pages.map(({ words }) => words.includes("Number the empty squares"))).toEqual(pages.map((_, place) => place === 0));
      expect(Math.min(...pages.map((page) => page.margin))).toBeGreaterThan(40);
      expect(Math.min(...pages.map((page) => page.smallest))).toBeGreaterThan(7);
      const { pins, squares } = puzzleOf("hard", 9);
      expect(pages.at(-2).words).toContain(`Hard puzzle 9 ${pins.map((pin) => parseInt(pin)).join(" ")} Page`);
      expect(pages.at(-1).words).toContain(`Hard puzzle 9 ${squares.map((_, place) => place + 1).join(" ")}`);
    }
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a worksheet is chosen in a hurry, and its link gives a colleague the same one", async ({ app, browser }) => {
    await app.open();
    await app.tab("Play");
    await app.press("Make a worksheet");
    await app.says("4 puzzles on 2 pages");
    await choose(app, "Level", "Medium");
    await app.labelled("Number of puzzles").fill("13");
    await app.press("Print");
    await expect.poll(() => app.page.evaluate(() => window.printedPages)).toBe(6);
    await app.press("Next page");
    await expect(app.page.getByRole("img", { name: "Page 2 of 6" })).toContainText("Medium puzzle");
    await app.press("Copy link");
    await expect.poll(app.clipboard).toContain("#worksheet=13");
    const colleague = new App(await browser.newPage(), await app.clipboard());
    await colleague.open("", "partial");
    const words = async ({ page }) => (await printed(page, { format: "A4" })).map((sheet) => sheet.words);
    const own = await words(app);
    expect([own.length, await words(colleague)]).toEqual([6, own]);
    await colleague.page.close();
  });
});

test("the command line's picture prints as the same pages", async ({ app, page }) => {
  const flags = ["puzzle", "--level", "easy", "--count", "9", "--per-page", "4", "--format"];
  await app.open(commandLine(...flags, "link").trim(), "partial");
  const words = async (options) => (await printed(page, options)).map((sheet) => sheet.words);
  const expected = await words({ format: "A4" });
  await page.route("**/worksheet.svg", (route) => route.fulfill({ contentType: "image/svg+xml", body: commandLine(...flags, "svg") }));
  await page.goto(`${app.url}worksheet.svg`);
  expect([expected.length, await words({ preferCSSPageSize: true })]).toEqual([3, expected]);
});
