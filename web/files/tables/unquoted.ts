// Scripts often join cells with commas and quote nothing. A comma of the text then shows by the space after it.
import { commonest } from '../common/commonest.js';
import type { Row } from './row.js';

const SAMPLE_ROWS = 200;
/** With no header to go by, rows are taken for cut text only if fewer than this share of them have one width. */
const EVEN_SHARE = 0.7;

function rejoin({ cells }: Row, delimiter: string): string[] {
  const joined: string[] = [];
  for (const cell of cells) {
    const continues = joined.length > 0 && /^ +\S/.test(cell) && /\p{L}/u.test(cell + joined.at(-1));
    if (continues) joined[joined.length - 1] += delimiter + cell;
    else joined.push(cell);
  }
  return joined;
}

/** Joins again the cells of each row that has too many, where that leaves exactly the table's number. */
export function mendCutText(rows: Row[], delimiter: string): Row[] {
  const width = trueWidth(rows.slice(0, SAMPLE_ROWS), delimiter);
  return rows.map((row) => {
    if (row.cells.length <= width) return row;
    const cells = rejoin(row, delimiter);
    return cells.length === width ? row.withCells(cells) : row;
  });
}

function trueWidth(sample: Row[], delimiter: string): number {
  const split = sample.map(({ cells }) => cells.length);
  const joined = sample.map((row) => rejoin(row, delimiter).length);
  const [usual, least] = [commonest(split), commonest(joined)];
  // A row that has nothing to join, such as the header, shows how many cells there should be.
  const isShown = (width: number) => split.some((count, at) => count === width && joined[at] === width);
  const share = (widths: number[], width: number) => widths.filter((each) => each === width).length / widths.length;
  if (isShown(usual) && share(joined, usual) >= share(joined, least)) return usual;
  // Where a space follows every delimiter, all cells would be joined. Sentences, unlike ids, open with several words.
  const opensWithWords = 2 * sample.filter(({ cells }) => /\S \S/.test(cells[0])).length > sample.length;
  const isRagged = share(split, usual) < EVEN_SHARE && share(joined, least) === 1 && (least > 1 || opensWithWords);
  const isHeaded = least > 1 && isShown(least) && !split.slice(0, joined.indexOf(least)).includes(usual);
  return isRagged || isHeaded ? least : usual;
}
