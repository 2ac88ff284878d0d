// The main job, export and a saved game.
import assert from "node:assert/strict";
import { test } from "node:test";
import { By, Key, until } from "selenium-webdriver";
import { commandLine } from "../support/programs.js";
import { isTour, visitedIn } from "../support/tours.js";
import { ENGINES, find, inFreshBrowser, pasted, PATIENCE, press, says, site } from "./driver.js";

/** A new board has its squares before it has its size, so this aims only once the square has one. */
async function click(driver, square) {
  const origin = await find(driver, `[aria-label^='${square}']`);
  await driver.wait(async () => (await origin.getRect()).width > 10, PATIENCE);
  await driver.actions().move({ origin }).click().perform();
}

/** Runs in the page. The drivers have no common way to find a download, so its bytes are kept here. */
function catchDownloads() {
  const createObjectURL = URL.createObjectURL;
  const blobs = new Map();
  URL.createObjectURL = (blob) => {
    const address = createObjectURL(blob);
    blobs.set(address, blob);
    return address;
  };
  HTMLAnchorElement.prototype.click = async function () {
    window.downloaded = [...new Uint8Array(await blobs.get(this.href).arrayBuffer())];
  };
}

async function download(driver, format) {
  await driver.executeScript(() => delete window.downloaded);
  await press(driver, format);
  await press(driver, "Download");
  return Buffer.from(await driver.wait(() => driver.executeScript(() => window.downloaded), PATIENCE));
}

async function wholeTour(driver) {
  await (await find(driver, "[type=range]")).sendKeys(Key.END);
  await find(driver, ".marks .end");
  return visitedIn(await driver.executeScript(() => [...document.querySelectorAll("[role=gridcell]")].map((cell) => cell.getAttribute("aria-label"))));
}

for (const [name, engine] of Object.entries(ENGINES)) {
  test(`${name}: choose a size, click a square, see a tour, share it`, async () => {
    const [tour, address] = await inFreshBrowser(engine, async (driver) => {
      await driver.get(`${site.url}#size=1000&closed=1`);
      await says(driver, "Closed tour of 1000x1000");
      await press(driver, "16");
      await says(driver, "tour of 16x16");
      await click(driver, "e4");
      await says(driver, "from e4");
      const shown = await wholeTour(driver);
      assert.equal((await driver.findElements(By.css('[data-layer="numbers"] text'))).length, 256);
      await press(driver, "Copy link");
      await find(driver, ".toast.done");
      return [shown, await driver.getCurrentUrl()];
    });
    assert.ok(isTour(tour, 256));
    assert.deepEqual(tour, commandLine("solve", "16", "--closed", "--start", "e4", "--format", "moves").trim().split(/\s+/));
    assert.match(address, /tour=/);
    await inFreshBrowser(engine, async (driver) => {
      await driver.get(address);
      await says(driver, "from e4");
      assert.deepEqual(await wholeTour(driver), tour);
    });
  });

  test(`${name}: export a tour, copy it and paste it back`, () =>
    inFreshBrowser(engine, async (driver) => {
      await driver.get(`${site.url}#size=6&start=c3`);
      await says(driver, "from c3");
      await driver.executeScript(catchDownloads);
      await press(driver, "Share or export");
      assert.equal((await download(driver, "PNG")).toString("latin1", 1, 4), "PNG");
      assert.equal((await download(driver, "GIF")).toString("latin1", 0, 6), "GIF89a");
      const csv = commandLine("solve", "6", "--start", "c3", "--format", "csv");
      assert.equal((await download(driver, "CSV")).toString(), csv);
      await press(driver, "Copy");
      await find(driver, ".toast.done");
      await press(driver, "Close");
      assert.equal(await pasted(driver, ","), csv);
    }));

  test(`${name}: a saved game is resumed`, () =>
    inFreshBrowser(engine, async (driver) => {
      await driver.get(`${site.url}#size=6&mode=play`);
      for (const square of ["a1", "b3", "c5"]) await click(driver, square);
      await says(driver, "3 of 36");
      await driver.get("about:blank");
      await driver.get(site.url);
      await press(driver, "Play");
      await (await driver.wait(until.elementLocated(By.xpath("//button[starts-with(., 'Resume') or starts-with(@aria-label, 'Resume')]")), PATIENCE)).click();
      await says(driver, "3 of 36");
    }));
}
