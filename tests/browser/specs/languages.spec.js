import { expect, test as base } from "../support/app.js";
import { commandLine } from "../support/programs.js";
import { pseudo, serveWithPseudoLanguage, TAG } from "../support/pseudo-language.js";

const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern for dependencies.
    async ({}, use) => {
      const { site, close } = await serveWithPseudoLanguage();
      await use(site);
      close();
    },
    { scope: "worker" },
  ],
});

const speaks = (app, tag) => expect(app.page.locator("html")).toHaveAttribute("lang", tag);

function cataloguesFetched(app) {
  const tags = [];
  app.page.on("request", (request) => tags.push(...(/\/(\w\w)-\w+\.ftl$/.exec(request.url())?.slice(1) ?? [])));
  return tags;
}

async function choose(app, name, say = String) {
  await app.page.locator(".view-menu summary").click();
  await app.labelled(say("Language")).selectOption(name);
}

test.describe("in a browser that prefers another language", () => {
  test.use({ locale: `${TAG}-BR` });

  test("the page speaks it, and fetches no other", async ({ app }) => {
    const fetched = cataloguesFetched(app);
    await app.open("#size=40");
    await app.says("1.600");
    await speaks(app, TAG);
    await expect(app.page).toHaveTitle(new RegExp(pseudo("Knight's Tour")));
    expect(fetched).toEqual([TAG]);
  });

  test("no English shows while the app is on its way", async ({ app }) => {
    await app.page.route("**/*.{wasm,ftl}", () => {});
    await app.page.goto(`${app.url}#size=6`, { waitUntil: "domcontentloaded" });
    expect(await app.page.locator("body").innerText()).not.toMatch(/[a-z]{3}/);
  });

  test("a choice is remembered, and a link goes before it without changing it", async ({ app }) => {
    await app.open();
    await choose(app, "English", pseudo);
    await speaks(app, "en");
    await app.page.reload();
    await app.says("tour of 8x8");
    const sealed = await app.link();
    await app.page.goto("about:blank");
    await app.open(`${sealed}&lang=${TAG}`);
    await app.says(pseudo("tour of"));
    await app.page.reload();
    await app.says(pseudo("tour of"));
    await app.open("#size=9");
    await app.says("tour of 9x9");
  });
});

test("a copied link names the language only if asked, and a picture speaks it", async ({ app }) => {
  await app.open(`#size=6&lang=${TAG}`);
  await app.press(pseudo("Copy link"));
  await expect.poll(app.clipboard).toMatch(/#tour=(?!.*lang)/);
  await app.press(pseudo("Share or export"));
  await app.labelled(pseudo("Open in English")).check();
  await app.press(pseudo("Copy"));
  await expect.poll(app.clipboard).toContain(`lang=${TAG}`);
  await app.press("SVG");
  expect((await app.download(pseudo("Download"))).bytes.toString()).toContain(pseudo("knight's tour of"));
});

test("a language that cannot be fetched leaves the page as it is, and can be tried again", async ({ app }) => {
  await app.open();
  await app.page.route("**/*.ftl", (route) => route.fulfill({ status: 503, body: "Unavailable" }), { times: 1 });
  await choose(app, pseudo("English"));
  await expect(app.alert).toContainText("could not be loaded");
  await app.labelled("Language").selectOption(pseudo("English"));
  await speaks(app, TAG);
});

test.describe("installed", () => {
  test.use({ serviceWorkers: "allow" });

  test("only the languages that were used are kept, and they work offline", async ({ app, site }) => {
    const kept = () => app.page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url).filter((url) => url.endsWith(".ftl")));
    await app.open();
    await app.page.waitForFunction(() => navigator.serviceWorker.controller);
    expect(await kept()).toHaveLength(1);
    await choose(app, pseudo("English"));
    await speaks(app, TAG);
    site.trouble = "failing";
    try {
      await app.page.reload();
      await app.says(pseudo("tour of"));
    } finally {
      site.trouble = undefined;
    }
  });
});

/** Runs in the page: the words in plain letters that a person could see or hear. */
function plainWords() {
  const texts = [document.title];
  for (const element of document.body.querySelectorAll("*:not(noscript, script, pre, textarea, code, kbd)")) {
    const names = ["aria-label", "aria-description", "aria-valuetext", "title", "placeholder", "alt", "label"];
    texts.push(...names.map((name) => element.getAttribute(name) ?? ""));
    texts.push(...[...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data));
  }
  // The picker gives each language its own name, and no language changes a format's.
  const names = JSON.parse(document.querySelector("[data-languages]").dataset.languages);
  const unchanging = new RegExp(["PNG|GIF|SVG|TikZ|CSV|JSON", ...Object.values(names).map(({ name }) => name)].join("|"), "g");
  return [...new Set(texts.filter((text) => /[a-z]{3}/i.test(text.replace(unchanging, ""))))];
}

/** Each opens a link, and may then do something there. */
const STATES = {
  "a tour": ["#size=8&closed=1&pins=11:e4&start=a1"],
  "a style": ["#size=20&style=few-turns"],
  "a refusal": ["#size=5&start=a2"],
  "a race with a map": ["#size=5&mode=watch&race=backtracking&map=1&step=9"],
  "a game": ["#size=6&mode=play", (app) => app.click("a1").then(() => app.press(pseudo("Hint")))],
  "a puzzle": [commandLine("puzzle", "--level", "easy", "--seed", "1", "--format", "link").trim(), (app) => app.press(pseudo("Hint"))],
  "a faulty text": ["#size=8", (app) => check(app, "a1 b3 c5 c4 b3", "invalid")],
  "an unfinished text": ["#size=8", (app) => check(app, "(0,0) (1,2) (2,4)", "partial")],
};

async function check(app, text, answer) {
  await app.page.getByRole("tab").nth(1).click();
  await app.page.locator("textarea").fill(text);
  await app.press(pseudo("Check"));
  await app.answers(answer);
}

/** Opens a link in the pseudo-language, and gives a way to gather the plain words that the page then has. */
async function watchWords({ page, url }, link) {
  const found = new Set();
  await page.goto(`${url}${link}&lang=${TAG}`);
  async function look() {
    await expect(page.locator("[data-answer]:not([data-answer=working])")).toBeAttached();
    await expect(page.locator("progress:visible")).toHaveCount(0);
    for (const words of await page.evaluate(plainWords)) found.add(words);
  }
  await look();
  return { found, look };
}

for (const [name, [link, act]] of Object.entries(STATES)) {
  test(`no words bypass the catalogue in ${name}, or in sharing it`, async ({ app }) => {
    const { found, look } = await watchWords(app, link);
    await act?.(app);
    await look();
    for (const button of [pseudo("Share or export"), "PNG", pseudo("Print")]) {
      await app.press(button);
      await look();
    }
    expect([...found]).toEqual([]);
  });
}

test("no words bypass the catalogue in a refused link", async ({ app }) => {
  expect([...(await watchWords(app, "#size=0")).found]).toEqual([]);
});

test("no words bypass the catalogue in any tab, section or menu, or in Help", async ({ app }) => {
  const { found, look } = await watchWords(app, "#size=6");
  for (const tab of await app.page.getByRole("tab").all()) {
    await tab.click();
    await expect(tab).toHaveAttribute("aria-selected", "true");
    await look();
    // Some fold others away, so each is looked at by itself.
    for (const section of await app.page.locator("details").elementHandles()) {
      await section.evaluate((it) => (it.open = true));
      await look();
    }
    await app.page.keyboard.press("Escape");
  }
  await app.press(pseudo("Help"));
  await look();
  expect([...found]).toEqual([]);
});
