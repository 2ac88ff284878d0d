// The page before its code has arrived, and the moment at which it does.
import { expect, MOTION, PHONE, test } from "../support/app.js";
import { LANGUAGES } from "../support/programs.js";

/** Opens an address with the app held back, and gives the way to let it in. */
async function openEarly(app, link = "") {
  let arrive;
  const held = new Promise((resolve) => (arrive = resolve));
  await app.page.route("**/app-*.wasm", (route) => held.then(() => route.continue()));
  await app.page.goto(app.url + link, { waitUntil: "domcontentloaded" });
  return async (answer = "tour") => {
    arrive();
    await expect(app.page.locator("#first")).toHaveCount(0);
    await app.answers(answer);
  };
}

/** Runs in the page: the words, the colour and the place of all that is in sight. */
function inSight() {
  const parts = [...document.querySelectorAll("header *, main *")].filter((it) => it.checkVisibility({ visibilityProperty: true }) && !it.closest(".unseen"));
  const described = parts.filter((it) => it.childElementCount === 0).map((it) => {
    const { x, y, width, height } = it.getBoundingClientRect();
    const { color, fill, backgroundColor } = getComputedStyle(it);
    return { looks: [it.localName, it.textContent, it.ariaLabel, it.value, color, fill, backgroundColor].join(" "), box: [x, y, width, height] };
  });
  return described.filter(({ box }) => box[2] + box[3] > 0);
}

const DEVICES = {
  "a laptop": {},
  "a large dark screen": { viewport: { width: 2560, height: 1440 }, colorScheme: "dark" },
  "a phone": PHONE,
  ...Object.fromEntries(LANGUAGES.slice(1).map((locale) => [`a phone in ${locale}`, { ...PHONE, locale }])),
};
for (const [name, device] of Object.entries(DEVICES)) {
  test.describe(`on ${name}`, () => {
    test.use({ ...MOTION, ...device });

    test("the tour is there before the code, and nothing changes when that arrives", async ({ app }) => {
      const arrive = await openEarly(app);
      await expect(app.page.getByRole("grid")).toBeInViewport({ ratio: 0.999 });
      await expect(app.numbers).toHaveCount(64);
      const before = await app.page.evaluate(inSight);
      await arrive();
      const after = await app.page.evaluate(inSight);
      expect(before.map(({ looks }) => looks)).toEqual(after.map(({ looks }) => looks));
      expect(before.filter(({ box }, place) => box.some((pixels, side) => Math.abs(pixels - after[place].box[side]) > 1)).slice(0, 3)).toEqual([]);
    });
  });
}

test("a square that is clicked early gets its tour", async ({ app }) => {
  const arrive = await openEarly(app);
  await app.labelled("Closed").check();
  await app.click("e4");
  await arrive();
  await app.says("Closed tour of 8x8 from e4");
  await expect(app.labelled("Closed")).toBeChecked();
});

test("a press that is still held when the code arrives is a click too", async ({ app }) => {
  const arrive = await openEarly(app);
  await app.cell("c3").hover();
  await app.page.mouse.down();
  const arrived = arrive();
  await app.page.locator("[data-answer=tour]").waitFor({ state: "attached" });
  await app.page.mouse.up();
  await arrived;
  await app.says("from c3");
});

test("typing that began early goes on", async ({ app }) => {
  const arrive = await openEarly(app);
  await app.labelled("Width").fill("1");
  await arrive("none");
  await app.page.keyboard.type("2");
  await app.says("tour of 12x8");
});

test("a link shows no other tour first, and its header already takes clicks", async ({ app }) => {
  const arrive = await openEarly(app, "#size=6");
  await app.tab("Watch");
  await expect(app.page.getByText("Setting up the board")).toBeVisible();
  await expect(app.page.locator(".board")).toHaveCount(0);
  await arrive("partial");
  await expect(app.page.getByRole("gridcell")).toHaveCount(36);
});

test("an embed shows no header first", async ({ app }) => {
  await openEarly(app, "#size=6&embed=1");
  await expect(app.page.getByText("Setting up the board")).toBeVisible();
  await expect(app.page.locator("header")).toHaveCount(0);
});

test("someone who has changed the look is not shown the usual one first", async ({ app }) => {
  await app.page.addInitScript(() => (localStorage["knights-tour.settings"] = '{"numbers":false}'));
  await openEarly(app);
  await expect(app.button("Copy link")).toBeVisible();
  await expect(app.numbers).toHaveCount(0);
});

test("a page whose code never comes does not pass for a working one", async ({ app }) => {
  await app.page.route("**/app-*.wasm", (route) => route.abort());
  await app.page.goto(app.url);
  await expect(app.alert).toContainText("could not be loaded");
  await expect(app.board).toHaveCount(0);
});
