// Shows the page that the build drew, until the app has drawn the same. What the visitor does meanwhile is done again there.

/** @typedef {[element: number, part: string | number, value: string]} Change An attribute, or the text of the child in that place. */

const CONTROLS = "button, summary, input, [role=gridcell]";
/** A finger's click comes this long after it is lifted, at the latest. */
const CLICK_MILLISECONDS = 300;

/** Settings and open sections make another page. Whoever has them has the app's files too. */
function hasBeenHere() {
  try {
    return "knights-tour.settings" in localStorage || "knights-tour.session.1" in sessionStorage;
  } catch {
    return false;
  }
}

/**
 * The page in a language and for this device, if the build drew one.
 * @param {string} language
 */
function drawn(language) {
  const template = /** @type {HTMLTemplateElement | null} */ (document.getElementById("first-page"));
  /** @type {Record<string, Change[]>} */
  const variants = JSON.parse(template?.dataset.variants ?? "{}");
  if (!template || !variants[language]) return;
  const page = document.createElement("div");
  page.append(template.content);
  const elements = page.querySelectorAll("*");
  const holds = (/** @type {string} */ query) => matchMedia(query).matches;
  const forFingers = holds("(pointer: coarse)") ? variants[`${language} touch`] : [];
  for (const [place, part, value] of [...variants[language], ...forFingers, ...(holds("(prefers-color-scheme: dark)") ? variants.dark : [])]) {
    if (typeof part === "string") elements[place].setAttribute(part, value);
    else elements[place].childNodes[part].nodeValue = value;
  }
  return page;
}

/**
 * @param {Element} page
 * @param {Element} app
 * @param {Element} element
 * @returns {Element | undefined} What stands in the same place in the app.
 */
function twin(page, app, element) {
  const parent = element.parentElement;
  return element === page || !parent ? app : twin(page, app, parent)?.children[[...parent.children].indexOf(element)];
}

/**
 * Notes what is done to the page.
 * @param {Element} page
 */
function record(page) {
  /** @type {{ target: Element, again: (twin: Element) => void }[]} */
  const deeds = [];
  page.addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.target).closest(CONTROLS);
    if (!target) return;
    // What it would unfold is not here yet.
    if (target.matches("summary")) event.preventDefault();
    page.querySelector(".asked")?.classList.remove("asked");
    target.classList.add("asked");
    // The board takes a click that no press led up to only as it comes from a screen reader.
    const detail = target.matches("[role=gridcell]") ? 0 : /** @type {MouseEvent} */ (event).detail;
    deeds.push({ target, again: (it) => it.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail })) });
  });
  page.addEventListener("input", (event) => {
    const target = /** @type {HTMLInputElement} */ (event.target);
    const { value } = target;
    if (target.type !== "checkbox") deeds.push({ target, again: (it) => Object.assign(it, { value }).dispatchEvent(new Event("input", { bubbles: true })) });
  });
  page.addEventListener("keydown", (event) => {
    // The app may be listening already, and must hear it once.
    event.stopPropagation();
    deeds.push({ target: /** @type {Element} */ (event.target), again: (it) => it.dispatchEvent(new KeyboardEvent("keydown", /** @type {KeyboardEvent} */ (event))) });
  });
  return deeds;
}

/**
 * @param {string} language
 * @param {boolean} hasBoard Otherwise the address asks for some other board, and only the header is shown.
 */
export function showFirstPage(language, hasBoard) {
  const [page, app] = [drawn(language), document.getElementById("app")];
  if (!page || !app) return;
  const isWhole = hasBoard && !hasBeenHere();
  if (!isWhole) {
    page.querySelector("main")?.remove();
    page.querySelector("[aria-selected=true]")?.setAttribute("aria-selected", "false");
  }
  page.id = "first";
  document.body.prepend(page);
  const deeds = record(page);
  let isPressed = false;

  const giveWay = () => {
    const isReady = app.matches("[role=alert]") || app.querySelector(isWhole ? "[data-answer]:not([data-answer=working]), [role=alert]" : "main");
    if (!isReady || isPressed || !page.isConnected) return;
    // All are found first, since each may change the app.
    const twins = deeds.map(({ target }) => twin(page, app, target));
    const focused = page.querySelector(":focus");
    const heir = /** @type {HTMLElement | undefined} */ (focused && twin(page, app, focused));
    page.remove();
    observer.disconnect();
    heir?.focus({ preventScroll: true });
    twins.forEach((it, place) => it && deeds[place].again(it));
    if (focused instanceof HTMLInputElement && heir instanceof HTMLInputElement && heir.type === "text") heir.setSelectionRange(focused.selectionStart, focused.selectionEnd);
  };
  const observer = new MutationObserver(giveWay);
  observer.observe(app, { childList: true, subtree: true, attributeFilter: ["data-answer"] });

  // A press on this page and a release on the app would be no click at all.
  page.addEventListener("pointerdown", () => {
    isPressed = true;
    const listening = new AbortController();
    const release = () => {
      listening.abort();
      setTimeout(() => ((isPressed = false), giveWay()), CLICK_MILLISECONDS);
    };
    for (const name of ["pointerup", "pointercancel", "contextmenu"]) addEventListener(name, release, { signal: listening.signal });
  });
}
