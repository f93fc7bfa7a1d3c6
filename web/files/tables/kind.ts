// What a table holds, when the caller has not said: records, unless it has nothing but one text, numbers or edges.
import { LIMITS } from '../../common/limits.js';
import { areScores, MOST_ATTRIBUTES } from './axes.js';
import type { ChosenTable } from './choices.js';
import { type Column, cellOf, findEdgeColumns, isAxisHeading, isText, isTextHeading, SAMPLE_ROWS } from './columns.js';
import { countsUp } from './ids.js';
import { isMissing } from './numbers.js';
import type { Row } from './row.js';

export type TableKind = 'documents' | 'numbers' | 'records' | 'graph';

/** Of the rows of a table of scores. Vectors would leave them out. */
const MOST_INCOMPLETE = 0.1;
/** Beside its ends and its weight, an edge may have a type, a time and the like. */
const MOST_EDGE_COLUMNS = 3;
/** Of the cells at the ends of edges. Sentences and measurements hardly ever come again. */
const MOST_DISTINCT = 0.75;
const MOST_TESTED_EDGES = 20_000;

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
  // One number is an amount or a code, and no point in a space.
  if (others.length === 1) return !table.isChosen && (key || !isAxisHeading(others[0].heading)) ? 'records' : 'numbers';
  if (areScores(others) && oftenLack(others, table.rows.slice(0, SAMPLE_ROWS))) return 'records';
  if (!key || key.holds === 'numbers') return 'numbers';
  const isWide = others.length > (isText(key) ? LIMITS.columns / 2 : MOST_ATTRIBUTES);
  return (isWide || others.every(({ heading }) => isAxisHeading(heading))) && !holdsPhrases(key)
    ? 'numbers'
    : 'records';
}

const oftenLack = (columns: Column[], rows: Row[]) =>
  rows.filter((row) => columns.some((column) => isMissing(cellOf(row, column)))).length > MOST_INCOMPLETE * rows.length;

const holdsPhrases = ({ sample }: Column) => 2 * sample.filter((cell) => cell.includes(' ')).length > sample.length;

const endsOf = ({ used }: ChosenTable) =>
  findEdgeColumns(used.map(({ heading }) => heading))?.ends.map((at) => used[at]);

/** Payments, trips and ranges are headed "from" and "to" too, and translations "source" and "target". */
function listsEdges(table: ChosenTable): boolean {
  const ends = endsOf(table);
  if (!ends) return false;
  const others = table.used.filter((column) => !ends.includes(column) && !/^weights?$/i.test(column.heading));
  if (others.length > (/^from$/i.test(ends[0].heading) ? 0 : MOST_EDGE_COLUMNS)) return false;
  if (others.some(({ heading, holds }) => holds === 'prose' || isTextHeading(heading))) return false;
  // The first rows of a large graph need repeat no node.
  const { cells, nodes, areWhole } = countNodes(ends, table.rows);
  if (ends.every(({ holds }) => holds === 'labels')) return table.rows.length < 3 || nodes < cells;
  return areWhole && nodes <= MOST_DISTINCT * cells;
}

/** Whether a table that is read as something else may list edges: its nodes come again, at either end. */
export function mayListEdges(table: ChosenTable): boolean {
  const { used } = table;
  const isNarrow = used.length === 2 || (used.length === 3 && used[2].holds === 'numbers');
  const ends = endsOf(table) ?? (isNarrow && !/^x\d*$/i.test(used[0].heading) && used.slice(0, 2));
  if (!ends) return false;
  const { cells, nodes, atBothEnds, areWhole } = countNodes(ends, table.rows.slice(0, MOST_TESTED_EDGES));
  return areWhole && nodes <= MOST_DISTINCT * cells && atBothEnds >= nodes / 5;
}

function countNodes(ends: Column[], rows: Row[]) {
  const [from, to] = ends.map((column) => new Set(rows.map((row) => cellOf(row, column))));
  const atBothEnds = [...from].filter((node) => to.has(node)).length;
  const areWhole = !ends.some(({ sample }) => sample.some((cell) => /^-?\d*[.,]\d*[1-9]/.test(cell)));
  return { cells: 2 * rows.length, nodes: from.size + to.size - atBothEnds, atBothEnds, areWhole };
}
