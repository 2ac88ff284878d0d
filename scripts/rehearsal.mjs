// Goes through the first second of visits to plain tours, so that the build learns which code those need.
// What it misses still works, but waits for the rest of the module. specs/weight.spec.js finds that.
import { DARK, frame, STILL, TOUCH, until, visit } from "./screenless.mjs";

const QUESTIONS = ["", "#size=5x6&start=c3&step=9&zero=1", "#size=16&closed=1", "#size=30&start=a1&end=b1", "#size=60&look=ink", "#size=400", "#size=2100", "#size=1200&closed=1"];

const frames = async (window, count) => {
  for (let done = 0; done < count; done++) await frame(window);
};

/** Adds what a browser has, and a document with no screen lacks. */
function equip(window, languages) {
  globalThis.launch.offered = languages.flatMap(({ tag }) => [tag, tag]);
  globalThis.ImageData = class {};
  window.HTMLCanvasElement.prototype.getContext = () => ({ putImageData() {} });
  globalThis.ResizeObserver = class {
    constructor(report) {
      this.observe = () => (this.timer = setTimeout(report));
      this.disconnect = () => clearTimeout(this.timer);
    }
  };
}

/** What comes to a page unasked, and then a click on a square. */
async function linger(window) {
  const { document } = window;
  const point = (name) => {
    const where = { bubbles: true, clientX: 330, clientY: 330, isPrimary: true, pointerType: "mouse", detail: 1 };
    const target = document.querySelector("[role=gridcell]") ?? document.querySelector("[role=grid]");
    target.dispatchEvent(new window.PointerEvent(name, where));
  };
  for (const name of ["pageshow", "resize", "focus", "visibilitychange"]) document.dispatchEvent(new window.Event(name, { bubbles: true }));
  await frames(window, 4);
  point("pointermove");
  await frames(window, 2);
  ["pointerdown", "pointerup", "click", "pointerleave"].forEach(point);
  await frames(window, 2);
  await until(window, () => !document.querySelector("[data-answer=working]"));
  await frames(window, 2);
  window.dispatchEvent(new window.Event("pagehide"));
  await window.happyDOM.abort();
}

/** Opens each question, and then the link that it gave. The devices and the languages take turns. */
export async function rehearse(app, languages) {
  const devices = [[], [DARK, TOUCH], [STILL]];
  let turn = 0;
  async function open(address) {
    const [language, queries] = [languages, devices].map((all) => all[turn % all.length]);
    turn++;
    const link = address.includes("tour=") ? `${address}&lang=${language.tag}` : address;
    const window = await visit(app, { language, link, queries, equip: (it) => equip(it, languages) });
    await until(window, () => window.location.hash.includes("tour="));
    const sealed = window.location.hash;
    await linger(window);
    return sealed;
  }
  const links = [];
  for (const question of QUESTIONS) links.push(await open(question));
  for (const link of [...links, `${links[0]}&embed=1`]) await open(link);
}
