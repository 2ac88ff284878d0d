// The page's speed in Chromium, as ratios within this run. docs/performance.md gives the method.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { binary, CHROMIUM } from "../support/programs.js";
import { serve } from "../support/server.js";

const SIDES = [8, 100, 1000, 5000];
const QUESTIONS = [["1000"], ["4000"], ["2000", "--closed"], ["2000", "--end", "b2000"]];
const TRIES = 9;

const site = await serve();
const median = (numbers) => numbers.toSorted((left, right) => left - right)[numbers.length >> 1];
const against = (ratio, goal) => `${ratio.toFixed(2)} (goal ${goal}: ${ratio <= goal ? "met" : "MISSED"})`;

async function withPage(reducedMotion, work) {
  const browser = await chromium.launch({ executablePath: CHROMIUM });
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, reducedMotion });
  page.setDefaultTimeout(120_000);
  return work(page, browser).finally(() => browser.close());
}

const solved = (page) => page.locator('[data-answer="tour"]').waitFor();

async function open(page, link) {
  await page.goto(site.url + link);
  await solved(page);
}

/** From a click on the board to the frame after the one that shows its tour. */
async function clickToFrame(page) {
  const elapsed = page.evaluate(
    () =>
      new Promise((resolve) => {
        const status = document.querySelector("[role=status]");
        addEventListener("click", ({ timeStamp }) => {
          const look = () => requestAnimationFrame(status.dataset.answer === "tour" ? () => resolve(performance.now() - timeStamp) : look);
          requestAnimationFrame(look);
        });
      }),
  );
  const { x, y, width, height } = await page.getByRole("grid").boundingBox();
  await page.mouse.click(x + width * 0.4, y + height * 0.3);
  return elapsed;
}

/** Drags the board a little on every frame, if `pans`. */
async function medianFrame(page, seconds, pans) {
  const { x, y, width, height } = await page.getByRole("grid").boundingBox();
  const middle = { x: x + width / 2, y: y + height / 2 };
  let isOver = false;
  const gaps = page.evaluate(async (milliseconds) => {
    const times = [await new Promise(requestAnimationFrame)];
    while (times.at(-1) - times[0] < milliseconds) times.push(await new Promise(requestAnimationFrame));
    return times.slice(1).map((time, before) => time - times[before]);
  }, seconds * 1000);
  gaps.then(() => (isOver = true));
  if (pans) {
    await page.mouse.move(middle.x, middle.y);
    await page.mouse.down();
    for (let turn = 0; !isOver; turn += 0.1) await page.mouse.move(middle.x + 80 * Math.sin(turn), middle.y + 80 * Math.cos(turn));
    await page.mouse.up();
  }
  return median(await gaps);
}

async function peakMegabytes(browser) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const peak = ({ id }) => readFileSync(`/proc/${id}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1] / 1000;
  return process.platform === "linux" ? Math.max(...processInfo.filter(({ type }) => type === "renderer").map(peak)) : NaN;
}

async function viewer(side) {
  return withPage("no-preference", async (page, browser) => {
    await open(page, `#size=${side}`);
    const click = await clickToFrame(page);
    const playing = await medianFrame(page, 9, false);
    await page.keyboard.press("Tab");
    await page.keyboard.press("End");
    // The worst of every zoom from the whole board down to single squares.
    const panning = [];
    for (let squares = side / 2; squares >= 4; squares /= 2) {
      await page.keyboard.press("+");
      panning.push(await medianFrame(page, 1, true));
    }
    return { side, click, playing, panning: Math.max(...panning), memory: await peakMegabytes(browser) };
  });
}

/** The longest gap between timer callbacks while solving, copying and reopening links. */
function longestTask() {
  return withPage("no-preference", async (page) => {
    await open(page, "");
    await page.evaluate(() => {
      let last = performance.now();
      window.longest = 0;
      setInterval(() => ([window.longest, last] = [Math.max(window.longest, performance.now() - last), performance.now()]));
    });
    for (const link of ["#size=1000", "#size=1000&closed=1", "#size=1000&end=b1000", "#size=1000&variant=3"]) {
      await open(page, link);
      await page.getByRole("button", { name: "Copy link" }).click();
      await page.waitForTimeout(500);
    }
    for (let back = 0; back < 3; back++) {
      await page.goBack();
      await solved(page);
    }
    return page.evaluate(() => window.longest);
  });
}

/** Runs in the page: gives the question to a new worker, as src/web/browser/workers.rs does. */
async function millisecondsInWorker(link) {
  const { script, wasm } = document.querySelector("[data-script]").dataset;
  window.compiled ??= await WebAssembly.compileStreaming(fetch(wasm));
  const worker = new Worker("worker.js", { type: "module" });
  worker.postMessage({ script, module: window.compiled });
  worker.postMessage([1, { Solve: 10 }, link, null]);
  const [, milliseconds] = await new Promise((resolve) => (worker.onmessage = ({ data: [, reply] }) => reply.Tour && resolve(reply.Tour)));
  worker.terminate();
  return milliseconds;
}

/** The page stays idle, so that its drawing takes no processor from either side. */
async function againstNative(words) {
  const [size, flag, value = "1"] = words;
  const link = `#size=${size}${flag ? `&${flag.slice(2)}=${value}` : ""}`;
  const [native, wasm] = [[], []];
  await withPage("reduce", async (page) => {
    await open(page, "");
    for (let attempt = 0; attempt < TRIES; attempt++) {
      await page.waitForTimeout(300);
      const began = performance.now();
      execFileSync(binary("release"), ["solve", ...words, "--format", "none"], { stdio: "ignore" });
      native.push(performance.now() - began);
      wasm.push(await page.evaluate(millisecondsInWorker, link));
    }
  });
  const [bestNative, bestWasm] = [Math.min(...native), Math.min(...wasm)];
  return { question: words.join(" "), "native ms": Math.round(bestNative), "wasm ms": bestWasm, ratio: against(bestWasm / bestNative, 1.5) };
}

async function each(items, work) {
  const results = [];
  for (const item of items) results.push(await work(item));
  return results;
}

const parts = {
  async wasm() {
    console.table(await each(QUESTIONS, againstNative));
  },
  async viewer() {
    const runs = await each(SIDES, viewer);
    const row = ({ side, click, playing, panning, memory }) => ({
      board: `${side}x${side}`,
      "click to frame ms": Math.round(click),
      "playing ms": playing.toFixed(1),
      "playing ratio": against(playing / runs[0].playing, 1.5),
      "panning ms": panning.toFixed(1),
      "panning ratio": against(panning / runs[0].panning, 2),
      "peak MB": Math.round(memory),
    });
    console.table(runs.map(row));
  },
  async tasks() {
    console.log(`Longest main-thread task at 1000x1000, in ms: ${against(await longestTask(), 100)}`);
  },
};
await each(process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts), (name) => parts[name]());
site.close();
