// No text is cut off, in any state, on any screen. The states are reached by links and by markup that no language changes.
import { expect, test } from "../support/app.js";
import { clippedText } from "../support/clipping.js";
import { LANGUAGES } from "../support/programs.js";

// German has the longest words, and Chinese breaks its lines in its own way.
const TRIED = LANGUAGES.filter((tag) => ["en", "de", "zh"].includes(tag));
// 640x360 and 320x568 are also a laptop and a tablet at 200% zoom.
const SCREENS = [[320, 568], [360, 640], [640, 360], [768, 1024], [844, 390], [1024, 600], [1280, 720], [2560, 1440]];
const FRAMES = [[320, 460], [480, 320], [640, 360], [1920, 1080]];
const WIDE_FONT = 'body { font-family: "DejaVu Sans", Verdana, sans-serif } * { letter-spacing: 0.02em }';

const click = (...selectors) => async (page) => {
  for (const selector of selectors) await page.locator(selector).first().click();
};
const check = (text) => async (page) => {
  await click("#tab-1")(page);
  await page.locator("textarea").fill(text);
  await click(".text-box .primary")(page);
};
async function markClass(page) {
  await click("#tab-1")(page);
  const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await page.locator(".text-box [multiple]").setInputFiles([file("assignment_3_knights_tour_final_version.txt", "a1 b3 h8 a1"), file("bo.txt", "a1 b3 c5")]);
}
async function unfoldSections(page) {
  for (const summary of await page.locator(".panel summary").all()) await summary.click();
}
const unfoldAll = (page) => click(".shapes-button")(page).then(() => unfoldSections(page));
const play = (...squares) => click(...squares.map((index) => `[role=gridcell] >> nth=${index}`));
const present = click(".view-menu summary", ".menu > :last-child button:last-child");

const PROOF = "size=8&closed=1&symmetry=quarter-turn";
const RACE = "size=6&mode=watch&race=warnsdorff&race-ties=random&method=backtracking&step=30";
const MAP = "size=6&holes=c3,d3&mode=watch&map=1";
const GAME = "size=5&mode=play&start=a1";

/** Each state's link, what it waits for, and what is done there. */
const PAGES = {
  "a tour": ["size=8", "[data-answer=tour]"],
  "a large tour": ["size=400", ".see-moves"],
  "a styled tour": ["size=10&style=few-crossings", "[data-answer=tour]"],
  "every section": ["start=a1&end=h1&pins=10:e4&holes=c3,c4", ".facts", unfoldAll],
  "a long proof": [PROOF, ".fixes"],
  "a longest path": ["size=4", ".scrubber span"],
  "a damaged link": ["tour=1d3e66c4e&size=10x6&start=c2", "[role=alert]"],
  "refused pins": ["size=8&start=a1&pins=2:b3,3:c5,10:e5,20:g5", ".fixes"],
  "a faulty text": ["size=8", ".faults", check("a1 b3 h8 a1 c2 c3")],
  "an unfinished text": ["size=8", "[data-answer=partial]", check("e4 d6 c8 a7 b5 a3 b1 d2 f1 h2")],
  "a class's marks": ["size=8", ".class tbody tr", markClass],
  "a refused field": ["size=8", "[role=alert]", (page) => page.locator(".size-bar input").first().fill("20000")],
  "the View menu": ["size=8", ".menu", click(".view-menu summary")],
  Help: ["size=8", "dialog[open]", click("header .help")],
  "the sharing dialog": ["size=8", "dialog[open] pre", click("header .share")],
  "a picture's options": ["size=8", "dialog[open] img", click("header .share", "dialog button:text-is('PNG')", "dialog summary")],
  "a search": ["size=6&mode=watch&step=30", ".commentary p"],
  "a race": [RACE, ".race"],
  "a race's result": ["size=5&mode=watch&race=backtracking&step=100000", "[data-answer=tour]"],
  "a doomed search, with its code and rules": ["size=8&start=e4&method=backtracking&step=2000", ".doom p", unfoldSections],
  "the lesson": ["lesson=5", ".commentary p"],
  "a map of starts": [MAP, ".legend"],
  "the choice of a game": ["size=8", ".choices", click("#tab-3")],
  "a game": [GAME, ".extras", click(".more")],
  "the coach's reason": ["size=8&mode=play", "[data-answer=none]", play(41, 35, 50, 44)],
  "a score to reach": ["size=4&mode=play", "text=15"],
  "a worksheet": ["worksheet=9&answers=1&level=hard", ".paper svg"],
  "a puzzle": ["size=8", ".extras", click("#tab-3", ".daily button", ".more")],
};
const LESSONS = {
  "a tour": ["size=8", "[data-answer=tour]"],
  "a long proof": [PROOF, "[data-answer=none]"],
  "a search": ["size=6&mode=watch&step=30", ".commentary p"],
  "a race": [RACE, ".race"],
  "a map of starts": [MAP, ".grade"],
  "a game": [GAME, "[data-answer=partial]"],
};

async function holds(app, language, [link, sign, act], screens) {
  const { page } = app;
  await page.goto(`${app.url}#${link}${language === "en" ? "" : `&lang=${language}`}`);
  await page.locator("[data-answer]:not([data-answer=working])").waitFor();
  await act?.(page);
  await page.locator(sign).first().waitFor();
  await page.evaluate(async (rules) => {
    const sheet = new CSSStyleSheet();
    document.adoptedStyleSheets = [await sheet.replace(rules)];
  }, WIDE_FONT);
  const faults = [];
  for (const [width, height] of screens) {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => scrollTo(0, 0));
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
    faults.push(...(await page.evaluate(clippedText)).map((fault) => `${width}x${height}: ${fault}`));
  }
  expect(faults).toEqual([]);
}

for (const language of TRIED) {
  test.describe(`no text is cut off in ${language}`, () => {
    for (const [name, state] of Object.entries(PAGES)) test(name, ({ app }) => holds(app, language, state, SCREENS));

    for (const [name, [link, sign]] of Object.entries(LESSONS)) {
      test(`${name}, embedded`, ({ app }) => holds(app, language, [`${link}&embed=1`, sign], FRAMES));

      test(`${name}, presented`, async ({ app }) => {
        // As on an iPhone, since a window in full screen cannot be resized.
        await app.page.addInitScript(() => delete Element.prototype.requestFullscreen);
        await holds(app, language, [link, `.presenting ${sign}`, present], SCREENS);
      });
    }
  });
}

test("the search for clipped text finds each kind of it", async ({ app }) => {
  await app.open();
  const spoilt = {
    ".verdict { height: 30px; overflow: auto }": "leaves div.verdict",
    ".another { flex: none; width: 40px; white-space: nowrap }": "leaves button.another",
    ".intro { height: 0; margin-bottom: -24px }": "lies on",
    ".intro { white-space: nowrap }": "off the page",
    ".size-bar .field input { font-size: 300px }": "longer than its input",
  };
  for (const [rules, fault] of Object.entries(spoilt)) {
    await app.page.evaluate(async (text) => void (document.adoptedStyleSheets = [await new CSSStyleSheet().replace(text)]), rules);
    expect((await app.page.evaluate(clippedText)).join()).toContain(fault);
  }
});
