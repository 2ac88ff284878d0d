// A checker that shares nothing with the app.

export function place(name) {
  const [, letters, digits] = name.match(/^([a-z]+)(\d+)$/);
  return [[...letters].reduce((file, letter) => file * 26 + letter.charCodeAt(0) - 96, 0), Number(digits)];
}

export function isLeap(from, to) {
  const [[file, rank], [toFile, toRank]] = [place(from), place(to)];
  return Math.abs((file - toFile) * (rank - toRank)) === 2;
}

/** Whether the names are `count` different squares, each a knight's move from the last. */
export function isTour(names, count) {
  return names.length === count && new Set(names).size === count && names.slice(1).every((name, before) => isLeap(names[before], name));
}

/** The visited squares in order, from the names of a board's cells. */
export function visitedIn(cellNames) {
  const visits = cellNames.map((name) => name.split(", step ")).filter(([, step]) => step);
  return visits.sort(([, step], [, other]) => step - other).map(([square]) => square);
}
