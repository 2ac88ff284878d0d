// Finds text that a reader could not read in full.

/** Runs in the page. Gives a line for each text that is cut off, spills from its control or lies on another. */
export function clippedText() {
  const SLACK = 1.5;
  // Drawings, text for screen readers, and a preview of a file, which may be of any size.
  const PASSED_OVER = ".board, .labels, .unseen, .pointed, pre, textarea, option, noscript, .sheets";
  // These lie over the page, and scroll as a page does.
  const SHEETS = "dialog, .menu, .toast";
  const [faults, lines] = [[], []];
  const name = (element) => `${element.localName}.${element.getAttribute("class") ?? ""}`;
  const leavesAcross = (box, room) => box.left < room.left - SLACK || box.right > room.right + SLACK;
  const leavesDown = (box, room) => box.top < room.top - SLACK || box.bottom > room.bottom + SLACK;
  const { clientWidth, scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > clientWidth) faults.push(`the page is ${scrollWidth} wide`);

  function check(node, root) {
    const around = [];
    for (let element = node.parentElement; element !== document.body; element = element.parentElement) {
      around.push(element);
      if (element.matches(SHEETS)) break;
    }
    if (around.some((it) => getComputedStyle(it).clipPath === "inset(50%)")) return;
    const range = document.createRange();
    range.selectNodeContents(node);
    const text = JSON.stringify(node.data.trim().slice(0, 40));
    for (const box of range.getClientRects()) {
      if (box.width < 1) continue;
      lines.push({ box, text, node, sheet: node.parentElement.closest(SHEETS) });
      const page = { left: 0, right: clientWidth, top: -scrollY, bottom: scrollHeight - scrollY };
      if (leavesAcross(box, page) || (root === document.body && !around.at(-1).matches(SHEETS) && leavesDown(box, page))) faults.push(`${text} is off the page`);
      for (const element of around) {
        const [style, room] = [getComputedStyle(element), element.getBoundingClientRect()];
        const holds = style.display !== "contents" && (style.overflow !== "visible" || element.matches("button, .button, .chooser, .field, .verdict, .panel"));
        if (holds && (leavesAcross(box, room) || (!element.matches(SHEETS) && leavesDown(box, room)))) faults.push(`${text} leaves ${name(element)}`);
      }
    }
  }

  const root = document.querySelector("dialog[open]") ?? document.body;
  const isShown = (element) => element.getClientRects().length > 0 && getComputedStyle(element).visibility === "visible";
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode;
    if (data.trim() && !parentElement.closest(PASSED_OVER) && isShown(parentElement)) check(walker.currentNode, root);
  }

  for (const [place, one] of lines.entries()) {
    for (const other of lines.slice(0, place)) {
      const across = Math.min(one.box.right, other.box.right) - Math.max(one.box.left, other.box.left);
      const down = Math.min(one.box.bottom, other.box.bottom) - Math.max(one.box.top, other.box.top);
      const overlaps = across > SLACK && down > Math.min(one.box.height, other.box.height) * 0.4;
      if (overlaps && one.node !== other.node && one.sheet === other.sheet) faults.push(`${one.text} lies on ${other.text}`);
    }
  }

  // The words in a field are in no text node, so they are measured.
  const ruler = document.createElement("canvas").getContext("2d");
  for (const control of [...root.querySelectorAll("input[type=text]")].filter(isShown)) {
    const style = getComputedStyle(control);
    const words = control.value || control.placeholder;
    ruler.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    const room = control.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
    if (ruler.measureText(words).width > room + SLACK) faults.push(`"${words}" is longer than its input`);
  }
  for (const menu of [...root.querySelectorAll(".menu")].filter(isShown)) {
    if (menu.getBoundingClientRect().top < -scrollY) faults.push("the menu is above the page");
  }
  return [...new Set(faults)];
}
