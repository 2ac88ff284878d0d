import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/app.js";
import { commandLine, movesIn } from "../support/programs.js";
import { ROOT } from "../support/server.js";

const lines = (name) => readFileSync(join(ROOT, "tests/data", name), "utf8").trim().split("\n");
const FIXTURES = ["links.jsonl", "links-2.jsonl", "links-3.jsonl"].flatMap((file) => lines(file).map((line) => ({ file, ...JSON.parse(line) })));
const digest = (names) => createHash("sha256").update(names.join(" ")).digest("hex");

for (const { file, name, link, mode, size, sha256 } of FIXTURES) {
  test(`the link "${name}" of ${file} opens`, async ({ app }) => {
    await app.page.goto(app.url + link.replace("&embed=1", ""));
    await expect(app.status).not.toHaveAttribute("data-answer", "working");
    await expect(app.alert).toHaveCount(0);
    await expect(app.page.getByRole("tab", { selected: true })).toHaveText(mode, { ignoreCase: true });
    expect(`${await app.board.getAttribute("aria-colcount")}x${await app.board.getAttribute("aria-rowcount")}`).toBe(size);
    if (!sha256) return;
    if (mode === "play") {
      // A large board names one square at a time, so its game is read back from the address.
      const isLarge = (await app.page.getByRole("gridcell").count()) === 1;
      const moves = isLarge ? movesIn(await app.link()) : await app.visited();
      return expect(digest(moves)).toBe(sha256);
    }
    const { bytes } = await app.exported("JSON");
    expect(digest(JSON.parse(bytes).squares)).toBe(sha256);
  });
}

test("a damaged link names its cause, shows no tour and stays to be mended", async ({ app }) => {
  const link = commandLine("solve", "9x8", "--closed", "--format", "link").trim();
  await app.open("#size=6");
  const damaged = [
    [link.slice(0, -9), "cut short or altered"],
    [link.replace("start=a8", "start=b8"), "cut short or altered"],
    ["#size=99999", "1 to 10,000"],
    ["#size=10000x10000", "25,000,000"],
    ["#size=<img src=x>8", '"<img src=x>8" is not a size'],
    ["#size=5&start=h8", "off the 5x5 board"],
  ];
  for (const [bad, cause] of damaged) {
    await app.page.goto(app.url + bad);
    await expect(app.alert).toContainText(cause);
    await app.press("Dismiss");
    expect([await app.visited(), decodeURIComponent(await app.link())]).toEqual([[], bad]);
  }
});

test("a damaged link on a first visit has no tour to copy, and stays an embed if it was one", async ({ app }) => {
  const damaged = "#tour=1d3e66c4e&size=10x6&start=c2";
  await app.open(damaged, "invalid");
  await app.says("cut short");
  await app.page.evaluate(() => navigator.clipboard.writeText("as it was"));
  await app.press("Copy link");
  await expect(app.alert).toContainText("nothing to share");
  expect([await app.visited(), await app.clipboard(), await app.link()]).toEqual([[], "as it was", damaged]);
  await app.page.goto("about:blank");
  await app.open(`${damaged}&embed=1`, "invalid");
  await expect(app.page.getByRole("tab")).toHaveCount(0);
});

test("a text that the history refuses is owned up to, and its legal moves outlast a reload", async ({ app }) => {
  // As Firefox does past 16 MiB.
  await app.page.addInitScript(() => {
    for (const name of ["pushState", "replaceState"]) {
      const write = history[name].bind(history);
      history[name] = (memo, ...rest) => (JSON.stringify(memo).length > 5000 ? JSON.parse("too large") : write(memo, ...rest));
    }
  });
  await app.open();
  await app.tab("Check");
  await app.labelled("Your tour").fill(`a1 b3 c5 c6${" ".repeat(6000)}`);
  await app.press("Check");
  await app.answers("invalid");
  await expect(app.alert).toContainText("cannot keep so large a text");
  await app.page.reload();
  await app.answers("partial");
  expect(await app.visited()).toEqual(["a1", "b3", "c5"]);
});

test("an address that the browser refuses is written once it relents", async ({ app }) => {
  await app.open();
  await app.page.evaluate(() => (history.pushState = () => JSON.parse("refused, as by Safari")));
  await app.click("e4");
  await app.says("from e4");
  expect(await app.link()).not.toContain("e4");
  await app.page.evaluate(() => delete history.pushState);
  await expect(app.page).toHaveURL(/tour=.*start=e4/);
  await app.page.goBack();
  await app.says("from a8");
});

test("links survive what chat apps do to them", async ({ app }) => {
  const link = commandLine("solve", "6", "--holes", "a1,a6", "--start", "c3", "--variant", "2", "--format", "link").trim();
  await app.open(link);
  const tour = await app.visited();
  const keys = link.slice(1);
  for (const changed of [`${link}).`, `?utm_source=chat${link}`, `${link}&fbclid=x1`, `#${encodeURIComponent(keys)}`, `index.html?${keys}`]) {
    await app.page.goto("about:blank");
    await app.open(changed);
    expect([await app.visited(), await app.link()]).toEqual([tour, link]);
  }
});

test("a long link works, with a warning and a file that opens again", async ({ app }) => {
  const moves = commandLine("solve", "80", "--start", "k9", "--closed", "--variant", "1", "--format", "moves").trim().split(/\s+/);
  // A tour seen in a mirror and begun elsewhere has little in common with the reference walk.
  const rotated = [...moves.slice(3000), ...moves.slice(0, 3000)].map((name) => name.replace(/\d+/, (rank) => 81 - rank));
  await app.open();
  await app.unfold("Check your own tour");
  await app.labelled("Open a file").setInputFiles({ name: "tour.txt", mimeType: "text/plain", buffer: Buffer.from(rotated.join(" ")) });
  await app.says("some apps cut long links");
  const link = await app.link();
  const { bytes } = await app.download("Save as a file");
  await app.page.reload();
  await app.says(`tour of 80x80 from ${rotated[0]}`);
  await app.type("Width", "5");
  await app.says("5x80");
  await app.labelled("Open a file").setInputFiles({ name: "link.txt", mimeType: "text/plain", buffer: bytes });
  await app.says("tour of 80x80");
  expect(await app.link()).toBe(link);
});
