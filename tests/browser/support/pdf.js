// What a page really prints.
import { getDocumentProxy } from "unpdf";

/** Each page of the real PDF: its words, the numbers among them, and its least margin in points. */
export async function printed(page, options) {
  const pdf = await getDocumentProxy(new Uint8Array(await page.pdf(options)));
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const sheet = await pdf.getPage(number);
    const [, , right, top] = sheet.view;
    const items = (await sheet.getTextContent()).items.filter((item) => item.str.trim());
    const margins = items.flatMap(({ transform: [, , , , x, y], width, height }) => [x, y, right - x - width, top - y - height]);
    pages.push({ words: items.map((item) => item.str).join(" "), margin: Math.min(...margins), smallest: Math.min(...items.map((item) => item.height)) });
  }
  return pages;
}
