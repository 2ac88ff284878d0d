// Firefox and WebKit over WebDriver, and the site for them to open.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { after } from "node:test";
import { Builder, By, Key, until } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { onPath } from "../support/programs.js";
import { serve } from "../support/server.js";

export const PATIENCE = 60_000;
export const ENGINES = {
  Firefox: {
    program: "geckodriver",
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { binary: onPath("firefox-esr", "firefox") } },
  },
  WebKit: { program: "WebKitWebDriver", capabilities: { browserName: "MiniBrowser" } },
};

export const site = await serve();
after(() => site.close());

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function inFreshBrowser({ program, capabilities }, work) {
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

export const find = (driver, selector) => driver.wait(until.elementLocated(By.css(selector)), PATIENCE);
export const says = async (driver, words) => driver.wait(until.elementTextContains(await find(driver, "[role=status]"), words), PATIENCE);

export const press = async (driver, name) => (await driver.wait(until.elementLocated(By.xpath(`//button[.="${name}" or @aria-label="${name}"]`)), PATIENCE)).click();

/** What the clipboard holds, once it holds these words, as pasted into the page's own text box. */
export async function pasted(driver, words) {
  await (await find(driver, "[role=tab]:nth-child(2)")).click();
  const box = await find(driver, "textarea");
  await box.sendKeys(Key.chord(Key.CONTROL, "v"));
  await driver.wait(async () => (await box.getAttribute("value")).includes(words), PATIENCE);
  return box.getAttribute("value");
}
