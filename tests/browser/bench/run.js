// The page's speed in Chromium, as ratios within this run. docs/performance.md gives the method.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { binary, CHROMIUM } from "../support/programs.js";
import { serve } from "../support/server.js";

const SIDES = [8, 100, 1000, 5000];
const QUESTIONS = [["1000"], ["4000"], ["2000", "--closed"], ["2000", "--end", "b2000"]];
const TRIES = 7;

const site = await serve();
const median = (numbers) => numbers.toSorted((left, right) => left - right)[numbers.length >> 1];
const percentile95 = (numbers) => numbers.toSorted((left, right) => left - right)[Math.floor(numbers.length * 0.95)];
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
async function clickToFrame(page, across) {
  const { x, y, width, height } = await page.getByRole("grid").boundingBox();
  const click = () => page.mouse.click(x + width * across, y + height * 0.3);
  // On a board too large for its path, the first click only zooms.
  if (await page.getByRole("button", { name: "See the moves" }).isVisible()) await click();
  await page.waitForTimeout(600);
  const before = page.url();
  await page.evaluate(() => {
    const status = document.querySelector("[role=status]");
    const time = ({ timeStamp }) => {
      const finish = () => (window.clickToFrame = performance.now() - timeStamp);
      const look = () => requestAnimationFrame(status.dataset.answer === "tour" ? finish : look);
      requestAnimationFrame(look);
    };
    window.clickToFrame = 0;
    addEventListener("click", time, { once: true });
  });
  await click();
  const milliseconds = await (await page.waitForFunction(() => window.clickToFrame, null, { polling: 250 })).jsonValue();
  await page.waitForURL(({ href }) => href !== before && href.includes("tour="));
  await page.keyboard.press("0");
  return milliseconds;
}

/** The median frame and the 95th percentile. Drags the board a little on every frame, if `pans`. */
async function frames(page, seconds, pans) {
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
  return { median: median(await gaps), worst: percentile95(await gaps) };
}

async function peakMegabytes(browser) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const peak = ({ id }) => readFileSync(`/proc/${id}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1] / 1000;
  return process.platform === "linux" ? Math.max(...processInfo.filter(({ type }) => type === "renderer").map(peak)) : NaN;
}

function nativeMilliseconds(...words) {
  const began = performance.now();
  execFileSync(binary("release"), ["solve", ...words, "--format", "none"], { stdio: "ignore" });
  return performance.now() - began;
}

/** Eight solves in all: the link's, and then seven clicks. */
async function viewer(side) {
  return withPage("no-preference", async (page, browser) => {
    await open(page, `#size=${side}`);
    await page.waitForURL(/tour=/);
    const [clicks, native] = [[], []];
    for (let click = 0; click < TRIES; click++) {
      await page.getByRole("button", { name: "Pause" }).click();
      native.push(nativeMilliseconds(`${side}`));
      clicks.push(await clickToFrame(page, 0.15 + click / 8));
    }
    await page.getByRole("slider").fill("1");
    await page.getByRole("button", { name: "Play", exact: true }).click();
    const playing = await frames(page, 9, false);
    await page.keyboard.press("End");
    // The worst of every zoom from the whole board down to single squares.
    const zooms = [];
    for (let squares = side / 2; squares >= 4; squares /= 2) {
      await page.keyboard.press("+");
      zooms.push(await frames(page, 1.5, true));
    }
    const panning = { median: Math.max(...zooms.map((it) => it.median)), worst: Math.max(...zooms.map((it) => it.worst)) };
    return { side, click: median(clicks), native: median(native), playing, panning, memory: await peakMegabytes(browser) };
  });
}

/** From asking for the page, with nothing cached, to the first frame that shows what a selector names. */
function firstVisit(link, selector) {
  return withPage("no-preference", async (page) => {
    const network = await page.context().newCDPSession(page);
    await network.send("Network.enable");
    await network.send("Network.emulateNetworkConditions", { offline: false, latency: 40, downloadThroughput: 500_000, uploadThroughput: 500_000 });
    await page.addInitScript((wanted) => {
      // No frame is drawn until the styles are there. The timer runs once this one is.
      const look = () => (document.querySelector(wanted) ? setTimeout(() => (window.shownAt = performance.now())) : requestAnimationFrame(look));
      requestAnimationFrame(look);
    }, selector);
    await page.goto(site.url + link, { waitUntil: "commit" });
    return (await page.waitForFunction(() => window.shownAt, null, { polling: 250 })).jsonValue();
  });
}

function gifMilliseconds() {
  return withPage("reduce", async (page) => {
    await open(page, "");
    for (const name of ["Share or export", "GIF"]) await page.getByRole("button", { name }).click();
    const began = performance.now();
    await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "Download" }).click()]);
    return performance.now() - began;
  });
}

function countMilliseconds() {
  return withPage("reduce", async (page) => {
    await open(page, "#size=7");
    await page.getByText("Facts and counting").click();
    const began = performance.now();
    await page.getByRole("button", { name: "Count all" }).click();
    await page.getByText("165,575,218,320").first().waitFor();
    return performance.now() - began;
  });
}

/** From a visit's first click on a style to the frame after the one that shows a tour in it. */
function styleMilliseconds(name) {
  return withPage("reduce", async (page) => {
    await open(page, "#size=50");
    await page.waitForTimeout(600);
    await page.evaluate(() => {
      const drawn = () => document.querySelector('[data-layer="path"]').innerHTML;
      const plain = drawn();
      const time = ({ timeStamp }) => {
        const finish = () => (window.styledAfter = performance.now() - timeStamp);
        const look = () => requestAnimationFrame(drawn() === plain ? look : finish);
        look();
      };
      addEventListener("click", time, { once: true });
    });
    await page.getByRole("button", { name, exact: true }).click();
    return (await page.waitForFunction(() => window.styledAfter, null, { polling: 250 })).jsonValue();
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

/** Runs in the page: keeps the time that each worker reports for its tour. */
function noteSolves() {
  window.Worker = class extends Worker {
    constructor(...script) {
      super(...script);
      this.addEventListener("message", ({ data }) => typeof data[2] === "number" && (window.solved = data[2]));
    }
  };
}

/** Each try opens the page afresh, so its worker is new. */
async function againstNative(words) {
  const [size, flag, value = "1"] = words;
  const link = `#size=${size}${flag ? `&${flag.slice(2)}=${value}` : ""}`;
  const [native, wasm] = [[], []];
  await withPage("reduce", async (page) => {
    await page.addInitScript(noteSolves);
    for (let attempt = 0; attempt < TRIES; attempt++) {
      await page.goto("about:blank");
      await page.waitForTimeout(300);
      native.push(nativeMilliseconds(...words));
      await open(page, link);
      wasm.push(await page.evaluate(() => window.solved));
    }
  });
  const [nativeTime, wasmTime] = [median(native), median(wasm)];
  return { question: words.join(" "), "native ms": Math.round(nativeTime), "wasm ms": wasmTime, ratio: against(wasmTime / nativeTime, 1.5) };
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
    const [small, large] = [runs[0], runs.at(-1)];
    const row = (run) => ({
      board: `${run.side}x${run.side}`,
      "click to frame ms": Math.round(run.click),
      "playing ms": `${run.playing.median.toFixed(1)} / ${run.playing.worst.toFixed(1)}`,
      "playing ratio": against(run.playing.median / small.playing.median, 1.5),
      "playing 95%": against(run.playing.worst / small.playing.median, 2),
      "panning ms": `${run.panning.median.toFixed(1)} / ${run.panning.worst.toFixed(1)}`,
      "panning 95%": against(run.panning.worst / small.panning.median, 2),
      "peak MB": Math.round(run.memory),
    });
    console.table(runs.map(row));
    console.log(`Click to frame at 5000x5000, against a native solve of ${Math.round(large.native)} ms: ${against(large.click / large.native, 2.5)}`);
    console.log(`Peak MB over eight solves of 5000x5000: ${against(large.memory, 750)}`);
  },
  async waits() {
    const seconds = async (work) => median(await each([1, 2, 3, 4, 5], work)) / 1000;
    site.compresses = true;
    const link = execFileSync(binary("release"), ["solve", "12", "--start", "c3", "--format", "link"], { encoding: "utf8" }).trim();
    const visits = [
      ["the page with its 8x8 tour", "", '[data-layer="path"] path', 0.6],
      ["a page that answers clicks", "", '[data-answer="tour"]', 2],
      ["a link's plain tour", link.slice(link.indexOf("#")), '[data-answer="tour"]', 2],
    ];
    await firstVisit("", '[data-answer="tour"]');
    for (const [name, address, selector, goal] of visits) {
      console.log(`Seconds to ${name} at 4 Mbit/s: ${against(await seconds(() => firstVisit(address, selector)), goal)}`);
    }
    site.compresses = false;
    console.log(`Seconds to a GIF of 8x8: ${against(await seconds(gifMilliseconds), 3)}`);
    console.log(`Seconds to count 7x7, one run: ${against((await countMilliseconds()) / 1000, 20)}`);
  },
  async styles() {
    for (const name of ["Random", "Star", "Few turns", "Few crossings"]) {
      const tries = await each([name, name, name], styleMilliseconds);
      console.log(`Seconds to a first "${name}" on 50x50: ${against(median(tries) / 1000, 0.3)}`);
    }
  },
  async tasks() {
    const gaps = await each(Array(TRIES).fill(), longestTask);
    console.log(`Longest main-thread task at 1000x1000, in ms: ${against(median(gaps), 50)}`);
  },
};
await each(process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts), (name) => parts[name]());
site.close();
