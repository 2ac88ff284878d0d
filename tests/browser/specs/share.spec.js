import { expect, test } from "../support/app.js";
import { commandLine } from "../support/programs.js";

const pngWidth = ({ bytes }) => bytes.readUInt32BE(16);

test("exports match the command line, by download and by copy", async ({ app }) => {
  await app.open("#size=6x5&holes=a1,b1&start=c3&zero=1");
  const formats = { "Number grid": "grid", "Move list": "moves", CSV: "csv", JSON: "json", SVG: "svg", TikZ: "tikz" };
  for (const [name, format] of Object.entries(formats)) {
    const expected = commandLine("solve", "6x5", "--holes", "a1,b1", "--start", "c3", "--from-zero", "--format", format);
    expect((await app.exported(name)).bytes.toString()).toBe(expected);
    await app.press("Copy");
    await expect.poll(app.clipboard).toBe(expected);
  }
});

test("pictures are as shown on screen, with a preview", async ({ app }) => {
  await app.open();
  await app.unfold("View");
  await app.labelled("Numbers").uncheck();
  const svg = (await app.exported("Animated SVG")).bytes.toString();
  expect(svg).toContain('repeatCount="indefinite"');
  expect(svg).not.toContain('data-layer="numbers"');
  const png = await app.exported("PNG");
  expect([png.name, png.bytes.toString("latin1", 1, 4), pngWidth(png)]).toEqual(["knights-tour-8x8-a8.png", "PNG", 720]);
  await expect.poll(() => app.page.getByRole("img", { name: "Preview" }).evaluate((it) => it.naturalWidth)).toBeGreaterThan(0);
  await app.press("Copy");
  await expect.poll(() => app.page.evaluate(async () => (await navigator.clipboard.read())[0]?.types)).toEqual(["image/png"]);
  await app.type("Width in pixels", "2,000");
  expect(pngWidth(await app.exported("PNG"))).toBe(2000);
  await app.type("Width in pixels", "9000");
  await expect(app.alert).toContainText("8,000");
});

test("a GIF of the chessboard is 600 pixels wide and under 1 MB", async ({ app }) => {
  await app.open();
  const { bytes } = await app.exported("GIF");
  expect([bytes.toString("latin1", 0, 6), bytes.readUInt16LE(6)]).toEqual(["GIF89a", 600]);
  expect(bytes.length).toBeLessThan(1_000_000);
});

test("a file that is being written can be cancelled", async ({ app }) => {
  await app.open();
  await app.page.context().route("**/worker.js", () => {});
  await app.share("GIF");
  await app.press("Download");
  await expect(app.labelled("Writing the file")).toBeVisible();
  await app.press("Cancel");
  await expect(app.labelled("Writing the file")).toBeHidden();
  await expect(app.page.getByRole("dialog").locator(":focus")).toHaveCount(1);
});

test("the dialog stays when a selection ends outside it", async ({ app }) => {
  await app.open();
  await app.share("Link");
  await app.page.locator("dialog pre").hover();
  await app.page.mouse.down();
  await app.page.mouse.move(5, 5);
  await app.page.mouse.up();
  await expect(app.page.getByRole("dialog")).toBeVisible();
  await app.page.mouse.click(5, 5);
  await expect(app.page.getByRole("dialog")).toBeHidden();
});

test("downloads queue, and what is too large is refused with its size", async ({ app }) => {
  await app.open("#size=1200x1000");
  const names = [];
  app.page.on("download", (download) => names.push(download.suggestedFilename()));
  for (const format of ["CSV", "PNG"]) {
    await app.share(format);
    await app.press("Download");
  }
  await expect.poll(() => names, { timeout: 120_000 }).toEqual(["knights-tour-1200x1000-a1000.csv", "knights-tour-1200x1000-a1000.png"]);
  expect((await app.exported("CSV")).bytes.toString().split(/[,\n]/)).toHaveLength(1_200_001);
  for (const [format, verb] of [["Animated SVG", "Download"], ["JSON", "Copy"]]) {
    await app.share(format);
    await app.press(verb);
    await expect(app.alert).toContainText("1200x1000");
  }
});

test("a link can keep the step", async ({ app }) => {
  await app.open();
  await app.slider.fill("12");
  await app.share("Link");
  await expect(app.labelled("Open at step 12")).toBeChecked();
  await app.press("Copy");
  await expect.poll(app.clipboard).toContain("step=12");
  const address = await app.clipboard();
  await app.page.goto("about:blank");
  await app.page.goto(address);
  await expect(app.slider).toHaveValue("12");
});

test("a picture is light on a dark screen, until the user designs it", async ({ app }) => {
  await app.page.emulateMedia({ colorScheme: "dark" });
  await app.open("#size=6&start=c3");
  const drawn = (...flags) => commandLine("solve", "6", "--start", "c3", "--format", "svg", ...flags);
  expect((await app.exported("SVG")).bytes.toString()).toBe(drawn());
  await app.labelled("Dark").check();
  expect((await app.exported("SVG")).bytes.toString()).toBe(drawn("--theme", "dark"));
  await app.unfold("Colours and size");
  for (const [label, colour] of [["Line colour", "#ff0000"], ["Fading to", "#0000ff"], ["Background colour", "#ffffee"]]) await app.labelled(label).fill(colour);
  await app.type("Line, % of a square", "20");
  await app.type("Width in mm", "150");
  const flags = ["--colours", "f00,00f", "--background", "ffffee", "--line-width", "20", "--millimetres", "150"];
  expect((await app.exported("SVG")).bytes.toString()).toBe(drawn(...flags));
});

test("a link that is still being made is copied once it is", async ({ app }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await app.page.context().route("**/engine-*.wasm", (route) => held.then(() => route.continue()));
  await app.open("#size=8&holes=a1,b1", "working");
  await app.press("Copy link");
  release();
  await expect.poll(app.clipboard).toContain("#tour=");
  await expect(app.announcement).toHaveText("Link copied");
});
