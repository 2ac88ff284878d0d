import { expect, PHONE, test } from "../support/app.js";
import { isTour } from "../support/tours.js";

const DISC = '<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100"><circle cx="50" cy="50" r="40"/></svg>';
const file = (name, mimeType, text) => ({ name, mimeType, buffer: Buffer.from(text) });

test("a refusal plays the longest path, which is shared as no tour and becomes one with holes", async ({ app, page }) => {
  await app.open("#size=4", "none");
  await app.says("15 of the 16 squares, and is the longest possible");
  await expect(app.numbers).toHaveCount(15);
  const path = await app.visited();
  expect(isTour(path, 15)).toBe(true);
  expect(await app.described("missed")).toHaveLength(1);
  await app.answers("none");
  const json = JSON.parse((await app.exported("JSON")).bytes);
  expect([json.answer === "tour", json.squares]).toEqual([false, path]);
  await page.reload();
  await expect.poll(() => app.visited()).toEqual(path);
  await app.press("Make the missed square a hole");
  await app.answers("tour");
  expect(await app.visited()).toEqual(path);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a name becomes one tour with a short link, and a poster", async ({ app, context }) => {
    await app.open();
    await app.press("Shapes");
    await app.type("A word or an emoji", "Maria");
    await app.says("Open tour of");
    await app.says("x20");
    await expect.poll(app.link).toMatch(/^#tour=.*&size=\d+x20&/);
    const link = await app.link();
    expect(link.length).toBeLessThan(2000);
    const poster = await app.exported("PNG");
    expect(poster.bytes.readUInt32BE(16)).toBeGreaterThan(3 * poster.bytes.readUInt32BE(20));
    const other = await context.newPage();
    await other.goto(app.url + link);
    await expect(other.getByRole("status")).toHaveAttribute("data-answer", "tour");
  });
});

test("a picture becomes a board, and a bad one leaves it", async ({ app, page }) => {
  await app.open();
  await app.press("Shapes");
  await app.labelled("How fine").selectOption("16 squares high");
  const chooser = page.locator('input[accept="image/*"]');
  await chooser.setInputFiles(file("disc.svg", "image/svg+xml", DISC));
  await app.says("16x16");
  await expect.poll(async () => (await app.visited()).length).toBeGreaterThan(190);
  const tour = await app.visited();
  expect([isTour(tour, tour.length), tour.includes("a1"), tour.includes("h8")]).toEqual([true, false, true]);
  for (const [text, cause] of [["<svg", "damaged"], [DISC.replace('r="40"', 'r="0"'), "blank"], [DISC.replaceAll('"100"', '"20000"'), "too large"]]) {
    await chooser.setInputFiles(file("bad.svg", "image/svg+xml", text));
    await expect(app.alert).toContainText(cause);
    expect(await app.visited()).toEqual(tour);
  }
});

test("a dropped picture becomes a board", async ({ app, page }) => {
  await app.open();
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "disc.svg", { type: "image/svg+xml" }));
    return transfer;
  }, DISC);
  await app.board.dispatchEvent("drop", { dataTransfer });
  await app.says("40x40");
  await app.answers("tour");
});

test("a tour is reversed, mirrored and begun elsewhere", async ({ app }) => {
  await app.open("#size=6&start=a1&closed=1");
  const reversed = (await app.visited()).reverse();
  await app.unfold("Reverse, turn or mirror");
  await app.press("Reverse");
  await expect.poll(() => app.visited()).toEqual(reversed);
  await app.press("Mirror");
  const mirrored = reversed.map(([file, rank]) => "fedcba"["abcdef".indexOf(file)] + rank);
  await expect.poll(() => app.visited()).toEqual(mirrored);
  await app.press("Begin elsewhere");
  await app.click(mirrored[9]);
  await expect.poll(() => app.visited()).toEqual([...mirrored.slice(9), ...mirrored.slice(0, 9)]);
});
