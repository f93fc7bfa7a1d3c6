// Answers of yes or no. They are all spelt 1 and 0, as a column of numbers would have them.
import type { Column } from './columns.js';
import type { Tally } from './tally.js';
import type { Written, WrittenColumn } from './written.js';

const OPPOSITES = 'yes no,y n,true false,t f,ja nein,oui non,sí no,wahr falsch,да нет,✓ ✗,✔ ✘,☑ ☐,✅ ❌'
  .split(',')
  .map((pair) => pair.split(' '));
const TRUTHS = new Map(OPPOSITES.flatMap(([yes, no]) => [[yes, '1'] as const, [no, '0'] as const]));
/** Room for other cases, a placeholder and "maybe". */
const MOST_ANSWERS = 8;
const TICK = /^[x×✓✔☑☒√✅]\ufe0f?$/iu;

const plain = (cell: Written) => String(cell).toLowerCase();

/** Gives no spellings for any other column. */
export function spellTruths({ cells }: Tally): string[] | undefined {
  if (cells.length > MOST_ANSWERS) return undefined;
  const words = cells.map(plain);
  // A column may hold one answer throughout, but F alone is likelier to be a sex, and N among others a direction.
  const isPlain = words.every((word) => word === '' || (TRUTHS.has(word) && word !== 't' && word !== 'f'));
  const hasBoth = OPPOSITES.some((pair) => pair.every((word) => words.includes(word)));
  const others = words.filter((word) => word !== '' && !TRUTHS.has(word));
  if (!isPlain && !(hasBoth && others.length <= 2)) return undefined;
  return words.map((word, number) => TRUTHS.get(word) ?? String(cells[number]));
}

/** A blank box means no, but only in a row with a tick elsewhere: the others may never have been asked. */
export function withBoxesFilled(columns: Column[]): Column[] {
  const isBoxes = (column: Column): column is WrittenColumn =>
    column.type === 'written' &&
    !column.demanded &&
    column.distinct.every((cell) => TICK.test(String(cell)) && plain(cell) === plain(column.distinct[0]));
  const boxes = columns.filter(isBoxes);
  if (boxes.length < 2) return columns;
  const wasAsked = boxes[0].cells.map((_, row) => Number(boxes.some(({ cells }) => cells[row] >= 0)));
  return columns.map((column) => {
    if (!isBoxes(column)) return column;
    const cells = column.cells.map((cell, row) => (cell >= 0 ? 0 : wasAsked[row] ? 1 : -1));
    return { ...column, distinct: ['yes', 'no'], cells };
  });
}
