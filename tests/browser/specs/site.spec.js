import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "../support/app.js";
import { ROOT, serve, SITE } from "../support/server.js";

test("the policy blocks inline script", async ({ page, site }) => {
  await page.goto(site.url);
  const ran = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
    return window.ran;
  });
  expect(ran).toBeUndefined();
  await expect(page.locator("[http-equiv]")).toHaveAttribute("content", /^default-src 'none';(?!.*('unsafe-inline|'unsafe-eval|\*|http))/);
});

test("the icons, the manifest and the preview picture are served", async ({ app }) => {
  await app.open();
  const named = (selector, attribute) => app.page.locator(selector).getAttribute(attribute);
  const manifest = await (await app.page.request.get(app.url + (await named("[rel=manifest]", "href")))).json();
  expect(manifest.display).toBe("standalone");
  const files = [await named("[rel=icon]", "href"), await named('[property="og:image"]', "content"), ...manifest.icons.map(({ src }) => src)];
  for (const file of files) await expect(await app.page.request.get(app.url + file)).toBeOK();
});

test("the share sheet is offered where there is one", async ({ app }) => {
  await app.page.addInitScript(() => (navigator.share = async (data) => (window.shared = data)));
  await app.open();
  await app.press("Share or export");
  await app.press("Send link");
  expect(await app.page.evaluate(() => window.shared)).toEqual({ title: await app.page.title(), url: app.page.url() });
});

test("the link is copied on plain http too, which has no clipboard interface", async ({ app }) => {
  await app.page.addInitScript(() => {
    window.realClipboard = navigator.clipboard;
    delete Navigator.prototype.clipboard;
  });
  await app.open("#size=9");
  await app.press("Copy link");
  await expect(app.announcement).toHaveText("Link copied");
  expect(await app.page.evaluate(() => window.realClipboard.readText())).toBe(app.page.url());
});

test("the page speaks while loading, and when the app cannot load", async ({ app }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await app.page.route("**/*.wasm", (route) => held.then(() => route.abort()));
  await app.page.goto(`${app.url}#size=6`, { waitUntil: "commit" });
  await expect(app.page.getByText("Setting up the board")).toBeVisible();
  release();
  await expect(app.alert).toContainText("could not be loaded");
});

test("the page says when WebAssembly is missing", async ({ app }) => {
  await app.page.addInitScript(() => delete window.WebAssembly);
  await app.page.goto(app.url);
  await expect(app.alert).toContainText("needs WebAssembly");
});

for (const [missing, pattern] of [["the worker's script", "**/worker.js"], ["its release's engine", "**/engine-*.wasm"]]) {
  test(`a page that cannot fetch ${missing} says to reload`, async ({ app }) => {
    await app.open();
    await app.page.context().route(pattern, (route) => route.fulfill({ status: 404 }));
    await app.unfold("Facts");
    await expect(app.alert).toContainText("Reload the page");
    await expect(app.page.getByText("could not be worked out")).toBeVisible();
  });
}

test("a browser that is too old is told so, and the connection is not blamed", async ({ app }) => {
  await app.page.route("**/*.wasm", (route) => route.fulfill({ contentType: "application/wasm", body: "\0asm\x09\0\0\0" }));
  await app.page.goto(app.url);
  await expect(app.alert).toContainText("It needs Chrome");
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says what it needs", async ({ app }) => {
    await app.page.goto(app.url);
    await expect(app.page.locator("noscript p")).toBeVisible();
  });
});

test.describe("installed", () => {
  test.use({ serviceWorkers: "allow" });
  const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

  async function visitOnce(app) {
    const site = await serve();
    app.url = site.url;
    await app.open();
    await controlled(app.page);
    return site;
  }

  /** A copy of the site whose code has another hash. Only the files that are renewed know of it. */
  function nextRelease(renewed) {
    const next = mkdtempSync(join(tmpdir(), "knights-tour-"));
    cpSync(SITE, next, { recursive: true });
    const [hash] = readdirSync(next).join().match(/(?<=app-)[0-9a-f]+(?=\.js)/);
    for (const name of readdirSync(next).filter((it) => it.includes(hash))) renameSync(join(next, name), join(next, name.replace(hash, "0123456789abcdef")));
    for (const name of renewed) {
      const text = readFileSync(join(next, name), "utf8");
      writeFileSync(join(next, name), text.replaceAll(hash, "0123456789abcdef").replace(/("release":")\w+/, "$1next"));
    }
    return next;
  }

  // Chromium may let the old service worker idle for half a minute before a new one takes over.
  const TAKEOVER = { timeout: 120_000 };

  for (const trouble of ["gone", "failing", "stalled"]) {
    test(`it works with the host ${trouble}, after one visit`, async ({ app }) => {
      const site = await visitOnce(app);
      site.trouble = trouble;
      if (trouble === "gone") site.close();
      await app.page.goto("about:blank");
      await app.open("?size=12&start=c3");
      await app.says("tour of 12x12 from c3");
      site.close();
    });
  }

  test("a visit refills caches that were cleared", async ({ app }) => {
    const site = await visitOnce(app);
    await app.page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
    await app.page.reload();
    await expect.poll(() => app.page.evaluate(async () => !!(await caches.match("index.html")))).toBe(true);
    site.close();
    await app.page.reload();
    await app.answers("tour");
  });

  test("a stale page is never stored with a new release", async ({ app }) => {
    const site = await visitOnce(app);
    const before = await app.page.evaluate(() => caches.keys());
    site.folder = nextRelease(["service-worker.js"]);
    const fate = app.page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      return new Promise((resolve) => (installing.onstatechange = () => resolve(installing.state)));
    });
    expect(await fate).toBe("redundant");
    expect(await app.page.evaluate(() => caches.keys())).toEqual(before);
    await app.page.reload();
    await app.answers("tour");
    site.close();
    rmSync(site.folder, { recursive: true });
  });

  test("another site that takes the address gets it", async ({ app }) => {
    const site = await visitOnce(app);
    site.folder = mkdtempSync(join(tmpdir(), "knights-tour-"));
    writeFileSync(join(site.folder, "index.html"), "<title>Another project</title>");
    await app.page.reload();
    await expect.poll(() => app.page.evaluate(() => caches.keys())).toEqual([]);
    await app.page.goto(site.url);
    await expect(app.page).toHaveTitle("Another project");
    site.close();
    rmSync(site.folder, { recursive: true });
  });

  test("a build that keeps no copy, as `make run` makes, removes an earlier one", async ({ app }) => {
    const site = await visitOnce(app);
    site.folder = nextRelease(["index.html"]);
    cpSync(join(ROOT, "static/service-worker.js"), join(site.folder, "service-worker.js"));
    await app.page.reload();
    const left = async () => [await navigator.serviceWorker.getRegistrations(), await caches.keys()].flat().length;
    await expect.poll(() => app.page.evaluate(left), TAKEOVER).toBe(0);
    site.close();
    rmSync(site.folder, { recursive: true });
  });

  test("a new release replaces the cached one, and a page left open keeps working", async ({ app, context }) => {
    const next = nextRelease(["index.html", "service-worker.js"]);
    const site = await visitOnce(app);

    site.folder = next;
    const later = await context.newPage();
    await later.goto(site.url);
    await expect.poll(() => later.evaluate(() => caches.keys()), TAKEOVER).toEqual([`${site.url} next`]);
    site.close();
    rmSync(next, { recursive: true });

    await later.reload();
    await expect(later.getByRole("status")).toHaveAttribute("data-answer", "tour");
    await expect(later.locator("[data-script]")).toHaveAttribute("data-script", /0123456789abcdef/);
    // The old page starts a worker that it has not needed before.
    await app.unfold("Facts");
    await expect(app.page.locator(".facts")).toContainText("Crossings");
  });
});
