// What a table holds, when the caller has not said: records, unless it has nothing but one text, numbers or edges.
import type { ChosenTable } from './choices.js';
import { type Column, findEdgeColumns, isAxisHeading, isText, isTextHeading } from './columns.js';
import { countsUp } from './ids.js';

export type TableKind = 'documents' | 'numbers' | 'records' | 'graph';

/** More columns of numbers than this are one vector, and not each a fact of its own. */
export const MOST_ATTRIBUTES = 12;
/** Beside its ends, an edge may have a weight, a time and the like. */
const MOST_EDGE_NUMBERS = 3;

export function kindOfTable(table: ChosenTable): TableKind {
  if (listsEdges(table)) return 'graph';
  const filled = table.used.filter(({ holds }) => holds !== 'nothing');
  // A key that names the rows is evidence too, which only records have a place for.
  const key = filled.length > 1 && !table.isChosen ? filled.find((column) => column === table.names) : undefined;
  const others = filled.filter((column) => column !== key);
  if (others.length === 1 && isText(others[0])) {
    const isDocument = isTextHeading(others[0].heading) || others[0].holds === 'prose';
    return !key || countsUp(key) || (isDocument && !holdsPhrases(key)) ? 'documents' : 'records';
  }
  // An embedding service repeats the name of its model in every answer.
  const varied = others.filter(({ holds, sample }) => holds !== 'labels' || sample.some((cell) => cell !== sample[0]));
  if (varied.length === 1 && varied[0].holds === 'lists') return key && isText(key) ? 'records' : 'numbers';
  if (others.length === 0 || others.some(({ holds }) => holds !== 'numbers')) return 'records';
  if (others.length === 1) return table.names && filled.includes(table.names) ? 'records' : 'numbers';
  if (!key || key.holds === 'numbers' || others.length > MOST_ATTRIBUTES) return 'numbers';
  return others.every(({ heading }) => isAxisHeading(heading)) && !holdsPhrases(key) ? 'numbers' : 'records';
}

const holdsPhrases = ({ sample }: Column) => 2 * sample.filter((cell) => cell.includes(' ')).length > sample.length;

/** Mail and ranges are headed "from" and "to" too, and translations "source" and "target". */
function listsEdges({ used }: ChosenTable): boolean {
  const ends = findEdgeColumns(used.map(({ heading }) => heading))?.ends.map((at) => used[at]);
  if (!ends) return false;
  const others = used.filter((column) => !ends.includes(column));
  if (others.some(({ heading, holds }) => holds === 'prose' || isTextHeading(heading))) return false;
  if (others.filter(({ holds }) => holds === 'numbers').length > MOST_EDGE_NUMBERS) return false;
  if (ends[0].holds === 'labels' && ends[1].holds === 'labels') return true;
  return !others.some(({ heading }) => /^name$/i.test(heading)) && holdNodes(ends);
}

/** Nodes are not fractions, and come again at either end of other edges. */
export function holdNodes(ends: Column[]): boolean {
  const [from, to] = ends.map(({ sample }) => new Set(sample));
  const cells = ends.flatMap(({ sample }) => sample);
  if (cells.some((cell) => /^-?\d*[.,]\d*[1-9]/.test(cell))) return false;
  return new Set(cells).size <= 0.75 * cells.length && [...from].some((node) => to.has(node));
}
