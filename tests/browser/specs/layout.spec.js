// What is on the first screen, and menus and buttons that keep out of the way.
import { expect, PHONE, test } from "../support/app.js";

const controls = (app) => app.page.locator("button, input, select, textarea, summary").filter({ visible: true });

test("the first screen has few controls, and nothing to scroll to", async ({ app }) => {
  await app.open();
  expect(await controls(app).count()).toBeLessThanOrEqual(33);
  for (const control of await controls(app).all()) await expect(control).toBeInViewport({ ratio: 0.99 });
});

test("a longer verdict does not move the buttons that are pressed again and again", async ({ app }) => {
  const places = () => Promise.all(["Another tour", "Undo", "16", "Star", "Step forward"].map((name) => app.button(name).first().boundingBox()));
  await app.open("#size=8&closed=1");
  const before = await places();
  await app.open("#size=8&closed=1&symmetry=quarter-turn", "none");
  expect(await places()).toEqual(before);
});

test("four quick clicks on Another tour are four tours", async ({ app }) => {
  await app.open("#size=8&variant=4");
  const fourth = await app.visited();
  await app.open("#size=8");
  await expect.poll(() => app.visited()).not.toEqual(fourth);
  await app.button("Another tour").click({ clickCount: 4 });
  await expect.poll(() => app.visited()).toEqual(fourth);
});

test("Escape closes View, and leaves the focus on its button", async ({ app }) => {
  await app.open();
  await app.unfold("View");
  await app.labelled("Numbers").press("Escape");
  await expect(app.labelled("Numbers")).toBeHidden();
  await expect(app.page.locator("summary", { hasText: "View" })).toBeFocused();
});

test("the axes name the squares in the labels, the verdict and the link", async ({ app }) => {
  await app.open("#size=5x6&start=b1");
  await app.unfold("View");
  const labels = app.page.locator(".labels text");
  await app.labelled("Axes").selectOption("Row, column");
  await expect(labels).toHaveText([..."01234543210"]);
  await app.says(/from \(5, ?1\)/);
  await app.labelled("Axes").selectOption("x, y");
  await expect(labels).toHaveText([..."01234012345"]);
  await app.says(/from \(1, ?0\)/);
  await expect.poll(app.link).toContain("axes=x-y");
});

test("in Present, Page Down steps the search even after a speed was chosen", async ({ app }) => {
  await app.open("#size=6&mode=watch&step=5", "partial");
  await app.unfold("View");
  await app.press("Present");
  await app.labelled("Speed").selectOption("10/s");
  await expect(app.numbers).toHaveCount(6);
  await app.labelled("Speed").press("PageDown");
  await expect(app.numbers).toHaveCount(7);
  await expect(app.labelled("Speed")).toHaveValue("10/s");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the name, Help, the size, the board and Another tour need no scrolling", async ({ app }) => {
    await app.open();
    for (const part of [app.page.getByRole("heading", { name: "Knight's Tour" }), app.button("Help"), app.labelled("Width"), app.board, app.button("Another tour")]) {
      await expect(part).toBeInViewport({ ratio: 0.999 });
    }
  });

  test("a tap on the board closes View and does nothing more", async ({ app }) => {
    await app.open("#start=d4");
    await app.unfold("View");
    await app.cell("c7").tap();
    await expect(app.labelled("Numbers")).toBeHidden();
    await app.cell("e4").tap();
    await app.says("from e4");
    await app.press("Undo");
    await app.says("from d4");
  });

  test("View makes way for the square that it goes to", async ({ app }) => {
    await app.open("#size=1000");
    await app.unfold("View");
    await app.type("Go to a step or square", "765432");
    await expect(app.labelled("Numbers")).toBeHidden();
    await expect(app.numbers.getByText("765432")).toBeInViewport();
  });

  test("16x16 has its numbers", async ({ app }) => {
    await app.open("#size=16");
    await expect(app.numbers).toHaveCount(256);
  });

  test("a puzzle's More opens in view", async ({ app }) => {
    await app.open();
    await app.tab("Play");
    await app.press("Today's puzzle");
    await app.press("More");
    await expect(app.page.locator(".extras")).toBeInViewport({ ratio: 0.99 });
  });
});
