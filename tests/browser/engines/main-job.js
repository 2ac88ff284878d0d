// The main job in Firefox and WebKit, over WebDriver.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { after, test } from "node:test";
import { Builder, By, Key, until } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { commandLine, onPath } from "../support/programs.js";
import { serve } from "../support/server.js";
import { isTour, visitedIn } from "../support/tours.js";

const PATIENCE = 60_000;
const ENGINES = {
  Firefox: {
    program: "geckodriver",
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { binary: onPath("firefox-esr", "firefox") } },
  },
  WebKit: { program: "WebKitWebDriver", capabilities: { browserName: "MiniBrowser" } },
};

const site = await serve();
after(() => site.close());

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function inFreshBrowser({ program, capabilities }, work) {
  const port = await freePort();
  const service = spawn(program, [`--port=${port}`], { stdio: "ignore" });
  try {
    await waitForServer(`http://127.0.0.1:${port}`, PATIENCE);
    const driver = await new Builder().usingServer(`http://127.0.0.1:${port}`).withCapabilities(capabilities).build();
    return await work(driver).finally(() => driver.quit());
  } finally {
    service.kill();
  }
}

const find = (driver, selector) => driver.wait(until.elementLocated(By.css(selector)), PATIENCE);
const says = async (driver, words) => driver.wait(until.elementTextContains(await find(driver, "[role=status]"), words), PATIENCE);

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
      await driver.findElement(By.xpath("//button[.='16']")).click();
      await says(driver, "tour of 16x16");
      await driver.actions().move({ origin: await find(driver, "[aria-label^='e4']") }).click().perform();
      await says(driver, "from e4");
      const shown = await wholeTour(driver);
      assert.equal((await driver.findElements(By.css('[data-layer="numbers"] text'))).length, 256);
      await driver.findElement(By.xpath("//button[.='Copy link']")).click();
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
}
