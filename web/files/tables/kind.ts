// What a table holds, when the caller has not said.
import {
  type Column,
  findEdgeColumns,
  findIdColumns,
  findNameColumn,
  isTextHeading,
  isWordy,
  sameHeading,
} from './columns.js';
import type { Row } from './delimited.js';
import type { Table } from './table.js';
import { textCandidates } from './text-column.js';

/** Beside its ends, an edge may have a weight, a time and the like. More numbers than this are features. */
const MOST_EDGE_NUMBERS = 3;
const PRICE_HEADING = /\b(price|cost)/i;

/** Programs rely on a table being documents or vectors, so the other kinds take only what those two cannot read. */
export function kindOfTable(table: Table): 'documents' | 'numbers' | 'records' | 'graph' {
  if (!isNumeric(table)) return kindOfTexts(table);
  if (listsEdges(table) && !hasEndsAsFeatures(table)) return 'graph';
  return isCatalogue(table) ? 'records' : 'numbers';
}

export function isNumeric(table: Table): boolean {
  const { header, columns } = table;
  if (columns.some(({ index, holds }) => holds !== 'numbers' && isTextHeading(header?.[index] ?? ''))) return false;
  const count = (holds: Column['holds']) => besideNames(table).filter((each) => each.holds === holds).length;
  return count('numbers') > count('prose');
}

export function kindOfTexts(table: Table): 'documents' | 'records' | 'graph' {
  const { header, columns } = table;
  if (textCandidates(header, columns).length === 1) return 'documents';
  if (listsEdges(table)) return 'graph';
  return columns.filter(isWordy).length > 1 ? 'records' : 'documents';
}

/** Mail is headed "from" and "to" too, and translations "source" and "target". */
function listsEdges({ header, rows, columns }: Table): boolean {
  const ends = findEdgeColumns(header)?.ends;
  if (!header || !ends) return false;
  const others = columns.filter(({ index }) => !ends.includes(index));
  if (others.some(({ index, holds }) => holds === 'prose' || isTextHeading(header[index]))) return false;
  if (others.filter(({ holds }) => holds === 'numbers').length > MOST_EDGE_NUMBERS) return false;
  if (ends.every((index) => columns[index].holds !== 'prose')) return true;
  // Long names of nodes recur from edge to edge, and sentences hardly do.
  return recur(cellsOf(rows, ends));
}

/** A range runs "from" and "to" as well, and training data has a "source" and a "target". */
function hasEndsAsFeatures({ header, rows, columns }: Table): boolean {
  const ends = findEdgeColumns(header)?.ends ?? [];
  const numeric = ends.filter((index) => columns[index].holds === 'numbers');
  if (numeric.length < ends.length) return numeric.length > 0;
  const nodes = cellsOf(rows, ends);
  const isNamed = header?.some((heading) => sameHeading(heading, 'name'));
  return isNamed || !recur(nodes) || nodes.some((cell) => /[.,]\d*[1-9]/.test(cell));
}

/** As vectors, it would be matched on one number, while words that tell its rows apart went unused. */
function isCatalogue(table: Table): boolean {
  const { header, rows } = table;
  const others = besideNames(table);
  const ids = findIdColumns(table);
  const features = others.filter((column) => column.holds === 'numbers' && !ids.includes(column));
  const words = others.filter(isWordy);
  if (features.length !== 1) return features.length === 0 && table.columns.some(isWordy);
  if (PRICE_HEADING.test(header?.[features[0].index] ?? '')) return words.length > 0;
  return words.some((column) => !ids.includes(column) && !recur(cellsOf(rows, [column.index])));
}

function besideNames({ header, columns }: Table): Column[] {
  const names = findNameColumn(header, columns);
  return columns.filter((column) => column !== names);
}

const cellsOf = (rows: Row[], indices: number[]) =>
  rows.flatMap(({ cells }) => indices.map((index) => cells[index]?.trim() ?? ''));

const recur = (cells: string[]) => new Set(cells).size <= 0.75 * cells.length;
