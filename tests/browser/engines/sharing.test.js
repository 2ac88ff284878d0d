// Copying, printing, embedding and full screen, each of which every browser does in its own way.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { By, until } from "selenium-webdriver";
import { getDocumentProxy } from "unpdf";
import { commandLine, movesIn } from "../support/programs.js";
import { serve } from "../support/server.js";
import { ENGINES, find, inFreshBrowser, pasted, PATIENCE, press, says, site } from "./driver.js";

async function open(driver) {
  await driver.get(`${site.url}#size=6&start=c3&step=20`);
  await says(driver, "from c3");
}

async function stepsBack(driver) {
  const slider = await find(driver, "[type=range]");
  await press(driver, "Step back");
  await driver.wait(async () => (await slider.getAttribute("value")) === "19", PATIENCE);
}

/** Runs in the page. No driver can work the system's print dialog, so this keeps what it would be given. */
function standInForPrintDialog() {
  const numbers = (sheet) => sheet.querySelectorAll('[data-layer="numbers"] text').length;
  window.print = () => (window.printed = [...document.querySelectorAll(".sheets section")].map(numbers));
}

for (const [name, engine] of Object.entries(ENGINES)) {
  test(`${name}: a copied link holds the tour`, () =>
    inFreshBrowser(engine, async (driver) => {
      await open(driver);
      await press(driver, "Copy link");
      await find(driver, ".toast.done");
      assert.deepEqual(movesIn(await pasted(driver, "#tour=")), commandLine("solve", "6", "--start", "c3", "--format", "moves").trim().split(/\s+/));
    }));

  test(`${name}: a link that was still being made is copied`, () =>
    inFreshBrowser(engine, async (driver) => {
      const release = site.hold("engine-");
      await driver.get(`${site.url}#size=8&holes=a1,b1`);
      await find(driver, "[data-answer=working]");
      await press(driver, "Copy link");
      release();
      await driver.wait(() => driver.executeScript(() => document.querySelector(".toast.done")?.textContent.includes("copied")), PATIENCE);
      assert.equal(JSON.parse(commandLine("check", await pasted(driver, "#tour="), "--format", "json")).squares.length, 62);
    }));

  test(`${name}: the sheet is whole when printing begins`, () =>
    inFreshBrowser(engine, async (driver) => {
      await open(driver);
      await driver.executeScript(standInForPrintDialog);
      await press(driver, "Share or export");
      await press(driver, "Print");
      assert.deepEqual(await driver.executeScript(() => window.printed), [20]);
    }));

  test(`${name}: the embed code works in a page of another origin`, () =>
    inFreshBrowser(engine, async (driver) => {
      await open(driver);
      for (const button of ["Share or export", "Embed code", "Copy"]) await press(driver, button);
      await find(driver, ".toast.done");
      await press(driver, "Close");
      const folder = mkdtempSync(join(tmpdir(), "knights-tour-"));
      const code = await pasted(driver, "<iframe");
      writeFileSync(join(folder, "index.html"), `<!doctype html><title>A lesson</title>${code}${code.replace("<iframe", '$& sandbox="allow-scripts"')}`);
      const host = await serve(folder);
      try {
        await driver.get(host.url);
        await driver.switchTo().frame(0);
        await says(driver, "from c3");
        await stepsBack(driver);
        await driver.switchTo().defaultContent();
        await driver.executeScript(() => document.querySelector("[sandbox]").scrollIntoView());
        await driver.switchTo().frame(1);
        await driver.wait(until.elementTextContains(await find(driver, "#loading"), "allow-same-origin"), PATIENCE);
      } finally {
        host.close();
        rmSync(folder, { recursive: true });
      }
    }));

  test(`${name}: Present fills the screen, and gives it back`, () =>
    inFreshBrowser(engine, async (driver) => {
      const isFull = () => driver.executeScript(() => !!document.fullscreenElement);
      await open(driver);
      await (await find(driver, ".view-menu summary")).click();
      await press(driver, "Present");
      await driver.wait(isFull, PATIENCE);
      assert.deepEqual(await driver.findElements(By.css("[role=tab]")), []);
      await stepsBack(driver);
      await press(driver, "Stop presenting");
      await driver.wait(async () => !(await isFull()), PATIENCE);
      await find(driver, "[role=tab]");
    }));
}

// WebKit's driver cannot print.
test("Firefox: the browser's own command prints the sheet on one page", () =>
  inFreshBrowser(ENGINES.Firefox, async (driver) => {
    await open(driver);
    await driver.executeScript(() => addEventListener("beforeprint", () => (window.boards = document.querySelectorAll(".sheets figure > svg").length)));
    const pdf = await getDocumentProxy(new Uint8Array(Buffer.from(await driver.printPage({}), "base64")));
    assert.deepEqual([await driver.executeScript(() => window.boards), pdf.numPages], [1, 1]);
  }));
