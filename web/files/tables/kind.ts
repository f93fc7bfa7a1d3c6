// What a table holds, when the caller has not said.
import { type Column, findEdgeColumns, findIdColumns, findNameColumn, isTextHeading, isWordy } from './columns.js';
import type { Table } from './table.js';
import { textCandidates } from './text-column.js';

/** Beside its ends, an edge may have a weight, a time and the like. More numbers than this are features. */
const MOST_EDGE_NUMBERS = 3;
/** What a catalogue calls its items. A file's name only points to one. */
const TITLE_HEADING = /^(?!file)(.*[ _])?(name|title|product|item)$/i;

export function kindOfTable(table: Table): 'documents' | 'numbers' | 'records' | 'graph' {
  const { header, columns } = table;
  if (columns.some(({ index, holds }) => holds !== 'numbers' && isTextHeading(header?.[index] ?? ''))) {
    return hasSeveralTexts(table) ? 'records' : 'documents';
  }
  if (listsEdges(table)) return 'graph';
  const names = findNameColumn(header, columns);
  const count = (holds: Column['holds']) => columns.filter((each) => each !== names && each.holds === holds).length;
  if (count('numbers') <= count('prose')) return hasSeveralTexts(table) || isCatalogue(table) ? 'records' : 'documents';
  const numericIds = findIdColumns(table).filter((id) => id !== names && id.holds === 'numbers').length;
  return count('numbers') - numericIds <= count('prose') + count('labels') ? 'records' : 'numbers';
}

export function hasSeveralTexts({ header, columns }: Table): boolean {
  return textCandidates(header, columns).length !== 1 && columns.filter(isWordy).length > 1;
}

/** Mail is headed "from" and "to" too, and translations "source" and "target". */
export function listsEdges({ header, rows, columns }: Table): boolean {
  const ends = findEdgeColumns(header)?.ends;
  if (!header || !ends) return false;
  const others = columns.filter(({ index }) => !ends.includes(index));
  if (others.some(({ index, holds }) => holds === 'prose' || isTextHeading(header[index]))) return false;
  if (others.filter(({ holds }) => holds === 'numbers').length > MOST_EDGE_NUMBERS) return false;
  if (ends.every((index) => columns[index].holds !== 'prose')) return true;
  // Long names of nodes recur from edge to edge, and sentences hardly do.
  return new Set(rows.flatMap(({ cells }) => ends.map((index) => cells[index]))).size <= 1.5 * rows.length;
}

/** A name, a text and more besides: to match on the text alone would throw the best evidence away. */
function isCatalogue(table: Table): boolean {
  const ids = findIdColumns(table);
  const fields = table.columns.filter((column) => column.holds !== 'nothing' && !ids.includes(column));
  const wordy = fields.filter(isWordy);
  const isTitled = wordy.some(({ index }) => TITLE_HEADING.test(table.header?.[index] ?? ''));
  return isTitled && wordy.length > 1 && fields.length > 2;
}
