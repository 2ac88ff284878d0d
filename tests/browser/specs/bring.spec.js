import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "../support/app.js";
import { commandLine } from "../support/programs.js";
import { ROOT } from "../support/server.js";
import { isTour } from "../support/tours.js";

const GRID = readFileSync(join(ROOT, "tests/data/backtracking-8x8.txt"), "utf8");

async function check(app, text, answer) {
  await app.labelled("Your tour").fill(text);
  await app.press("Check");
  await app.answers(answer);
}

test.describe("checking", () => {
  test.beforeEach(async ({ app }) => {
    await app.open("#size=7&start=a2", "none");
    await app.unfold("Check your own tour");
  });

  test("a pasted tour is drawn, read aloud and shared", async ({ app }) => {
    await check(app, `Solution:\n${GRID}\nDone in 0.3 s`, "tour");
    await app.says("8x8 grid, counted from 0");
    const tour = await app.visited();
    await app.page.reload();
    await app.answers("tour");
    expect([isTour(tour, 64), await app.visited()]).toEqual([true, tour]);
  });

  test("faults are named in the text's numbering and marked", async ({ app }) => {
    await check(app, GRID.replace(/\b(20|40)\b/g, (step) => 60 - step), "invalid");
    await expect(app.status.getByRole("listitem").first()).toContainText("20");
    await expect(app.marks("fault").first()).toBeVisible();
    await expect(app.page.locator(".broken")).toHaveCount(1);
    await expect(app.labelled("Your tour")).not.toHaveValue("");
  });

  test("an unfinished tour is finished by the solver, or continued in Play", async ({ app }) => {
    const begun = GRID.replace(/\d+/g, (step) => (step < 10 ? step : "-1"));
    await check(app, begun, "partial");
    const moves = await app.visited();
    await app.press("Finish with the solver");
    await app.answers("tour");
    expect((await app.visited()).slice(0, 10)).toEqual(moves);
    await check(app, begun, "partial");
    await app.press("Continue in Play");
    await app.says("10 of 64");
  });

  test("a report outlasts a reload and Back, and a fault leads to its square", async ({ app }) => {
    await check(app, "a1 b3 c5 c6", "invalid");
    await app.page.reload();
    await app.answers("invalid");
    await check(app, GRID, "tour");
    await app.page.goBack();
    await app.answers("invalid");
    await app.status.getByRole("button").first().click();
    await expect(app.pointed).toHaveText("c6, step 4");
  });

  test("a drawing in # on . is swapped with one button", async ({ app }) => {
    await app.labelled("Your tour").fill(".......\n.####..\n.####..\n.####..\n.......");
    await app.press("Check");
    await app.press("Swap squares and holes");
    await app.says("12 squares, checked");
  });

  test("an unfinished move list opens on the board that it was exported from", async ({ app }) => {
    await check(app, "10x10 a1 b3 c5 e6", "partial");
    const { name, bytes } = await app.exported("Move list");
    await app.open("#size=8");
    await app.page.reload();
    await app.unfold("Check your own tour");
    await app.labelled("Open a file").setInputFiles({ name, mimeType: "text/plain", buffer: bytes });
    await app.says("4 of 100");
  });

  test("dots may be read as holes", async ({ app }) => {
    await check(app, "1 4 7\n6 . 2\n3 8 5", "partial");
    await app.page.getByRole("button", { name: /as holes/ }).click();
    await app.answers("tour");
  });

  test("text without a tour, or past the limit, is refused and the board stays", async ({ app }) => {
    await check(app, "<script>alert('hello')</script>", "none");
    await expect(app.alert).toContainText(/no tour/i);
    const file = test.info().outputPath("big.txt");
    writeFileSync(file, Buffer.alloc(33_000_000, "1 "));
    await app.labelled("Open a file").setInputFiles(file);
    await expect(app.alert).toContainText("32 MB");
    await app.says("7x7");
  });

  test("a tour can be pasted or dropped anywhere", async ({ app }) => {
    await app.page.evaluate((text) => navigator.clipboard.writeText(text), GRID);
    await app.page.keyboard.press("ControlOrMeta+V");
    await app.says("tour of 8x8");
    const utf16 = [...Buffer.from(`\ufeff${commandLine("solve", "6x5", "--format", "csv")}`, "utf16le")];
    const dataTransfer = await app.page.evaluateHandle((bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "tour.csv"));
      return transfer;
    }, utf16);
    await app.board.dispatchEvent("drop", { dataTransfer });
    await app.says("tour of 6x5");
  });
});

test.describe("a class", () => {
  const faulty = GRID.replace(/\b(20|40)\b/g, (step) => 60 - step);
  const FILES = {
    "=1+1.txt": GRID,
    "<b>ada.txt": `${GRID}\nAgain:\n${faulty}`,
    "late/bo.txt": "a1 b3 c5",
    "zoë.png": "\0\0\0\0\0",
    ".hidden/config": "",
  };

  function folderOf(files) {
    const folder = test.info().outputPath("class");
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), text);
    }
    return folder;
  }

  /** Drops from the disk, as the system's file manager does. */
  async function drop(app, files) {
    const session = await app.page.context().newCDPSession(app.page);
    const drag = { ...(await app.point(0.5, 0.5)), data: { items: [], files, dragOperationsMask: 1 } };
    for (const type of ["dragEnter", "dragOver", "drop"]) await session.send("Input.dispatchDragEvent", { type, ...drag });
  }

  const table = (app) => app.page.getByRole("region", { name: "Class marks" });
  const column = (app, place) => table(app).locator(`tbody tr > :nth-child(${place})`);

  test("a dropped folder is marked against the assignment, and a row opens on the board", async ({ app }) => {
    await app.open();
    await drop(app, [folderOf(FILES)]);
    const names = ["<b>ada.txt", "<b>ada.txt", "=1+1.txt", "late/bo.txt", "zoë.png"];
    await expect(column(app, 1)).toHaveText(names.map((name) => `class/${name}`));
    await expect(column(app, 3)).toHaveText(["Tour", "Not a tour", "Tour", "Unfinished", "None found"]);
    await expect(table(app)).toContainText("Right: 2 of 5, in 4 files.");
    await app.button("class/<b>ada.txt").nth(1).click();
    await app.answers("invalid");
    await expect(app.marks("fault").first()).toBeVisible();
    await expect(table(app).locator("[aria-current] > :nth-child(2)")).toHaveText("2");

    await app.labelled("Starts on").fill("nowhere");
    await expect(app.alert).toContainText("by its name");
    await expect(column(app, 1)).toHaveCount(0);
    await app.labelled("Starts on").fill("a1");
    await expect(column(app, 6).nth(2)).toContainText("The start is a8, but must be a1.");
    await app.press("Close the table");
    await expect(app.labelled("Your tour")).toHaveValue(/Again/);
  });

  test("a chosen folder downloads as CSV, whose names stay text", async ({ app }) => {
    await app.open();
    await app.unfold("Check your own tour");
    const folder = folderOf(FILES);
    await app.labelled("Mark a folder").setInputFiles(folder);
    await expect(column(app, 1)).toHaveCount(5);
    const whole = (await app.download("Download CSV")).bytes.toString();
    expect(whole).toMatch(/^\ufefffile,tour,answer,size,steps,note\n.*\nclass\/zoë.png,,no-tour,,0,/s);

    await app.press("Close the table");
    await app.labelled("Open a file").setInputFiles(["=1+1.txt", "late/bo.txt"].map((name) => join(folder, name)));
    await expect(column(app, 1)).toHaveCount(2);
    const rows = (await app.download("Download CSV")).bytes.toString().split("\n");
    expect([rows[1], rows[2].slice(0, 16)]).toEqual(["'=1+1.txt,1,tour,8x8,64,", "bo.txt,1,partial"]);
  });

  test("a long table is shown in parts, and a file past the limit spoils only its row", async ({ app }) => {
    const files = Object.fromEntries(Array.from({ length: 249 }, (_, number) => [`s${number}.txt`, GRID]));
    await app.open();
    await drop(app, [folderOf({ ...files, "big.txt": Buffer.alloc(70_000_000, "1 ") })]);
    await expect(table(app)).toContainText("Right: 249 of 250");
    await expect(column(app, 6).first()).toContainText("32 MB");
    await app.press("Show more rows (50 left)");
    await expect(column(app, 1)).toHaveCount(250);
  });
});

test("the gallery's ten tours open, and the facts show a semi-magic one's sums", async ({ app }) => {
  await app.open();
  await app.unfold("Facts");
  await app.unfold("Gallery");
  const [exhibits, links] = [app.page.locator(".gallery button"), new Set()];
  await expect(exhibits).toHaveCount(10);
  for (const exhibit of await exhibits.all()) {
    await exhibit.click();
    await app.says(await exhibit.locator("span span").textContent());
    await app.answers("tour");
    expect(isTour(await app.visited(), await app.page.getByRole("gridcell").count())).toBe(true);
    links.add(await app.link());
  }
  expect(links.size).toBe(10);
  await exhibits.filter({ hasText: /^Beverley/ }).click();
  await expect(app.page.locator(".facts")).toContainText(`Row sums${Array(8).fill(260).join(" · ")}`);
});
