// From the bytes of a table or an array, in any format, to its items.
import { isMatrixMarket, parseMatrixMarket } from '../arrays/matrix-market.js';
import { rowsOf } from '../arrays/matrix-rows.js';
import { parseNpy } from '../arrays/npy.js';
import { parseWordVectors, statedWidth } from '../arrays/word-vectors.js';
import type { Contents, Reading } from '../common/source.js';
import { decodeText } from '../common/text.js';
import { type ChosenTable, withChoices } from './choices.js';
import { isKnownHeading } from './columns.js';
import { chooseDelimiter, parseTable } from './delimiter.js';
import { type GraphContents, readEdges } from './edges.js';
import { parseCatalogue } from './gettext.js';
import { parseJson } from './jsonl.js';
import { kindOfTable, mayListEdges, type TableKind } from './kind.js';
import { readNumberRows } from './number-rows.js';
import { type Fields, readRecords } from './records.js';
import { chooseSheet } from './sheets.js';
import { findTable } from './table.js';
import { readTextColumn } from './text-column.js';
import { readSheets } from './workbook.js';

export type TableFile = { mayBeGraph?: boolean } & (
  | ({ kind: 'documents' } & Contents<string>)
  | ({ kind: 'numbers' } & Contents<Float64Array>)
  | ({ kind: 'records' } & Contents<Fields>)
  | ({ kind: 'graph' } & GraphContents)
);

const ANY_KIND = ['documents', 'numbers', 'records', 'graph'];

/** The kinds of set that each format can hold. */
export const TABLE_FORMATS = {
  table: ANY_KIND,
  json: ANY_KIND,
  workbook: ANY_KIND,
  gettext: ['documents', 'records'],
  npy: ['numbers'],
  array: ['numbers'],
};

type TableFormat = keyof typeof TABLE_FORMATS;

export const isTableFormat = (format: string): format is TableFormat => format in TABLE_FORMATS;

/** `kind` is undefined where the caller has not said. */
export async function readTableFile(
  bytes: Uint8Array<ArrayBuffer>,
  format: TableFormat,
  kind: TableKind | undefined,
  reading: Reading,
): Promise<TableFile> {
  if (format === 'npy') return { kind: 'numbers', ...(await rowsOf(await parseNpy(bytes, reading.pace), reading)) };
  if (format === 'gettext') return readTable(await parseCatalogue(bytes, reading), kind ?? 'documents', reading);
  if (format === 'workbook') {
    const sheets = await readSheets(bytes, reading.pace);
    const { name, rows, skipped } = await chooseSheet(sheets, reading.sheet);
    const file = await readTable(withChoices(findTable(rows, undefined, reading), reading), kind, reading);
    const table = file.table && { ...file.table, sheet: name, sheets: sheets.map(({ name }) => name) };
    return { ...file, table, skipped: [...file.skipped, ...skipped] };
  }
  const text = await decodeText(bytes, reading.encoding);
  if (format === 'json') return readTable(withChoices(await parseJson(text, reading.pace), reading), kind, reading);
  if (format === 'array' || ((kind ?? 'numbers') === 'numbers' && announcesArray(text)))
    return readArray(text, reading);
  const table = await parseTable(text, await chooseDelimiter(text, reading), reading);
  return readTable(withChoices(table, reading), kind, reading);
}

const announcesArray = (text: string) => isMatrixMarket(text) || statedWidth(text);

async function readArray(text: string, reading: Reading): Promise<TableFile> {
  const parse = isMatrixMarket(text) ? parseMatrixMarket : parseWordVectors;
  return { kind: 'numbers', ...(await rowsOf(await parse(text, reading.pace), reading)) };
}

async function readTable(table: ChosenTable, given: TableKind | undefined, reading: Reading): Promise<TableFile> {
  const kind = given ?? kindOfTable(table);
  const file = await readRows(table, kind, reading);
  // What is wrong with the rows themselves comes first, since a refusal quotes the first entry.
  const skipped = file.items.length > 0 ? [...table.skipped, ...file.skipped] : [...file.skipped, ...table.skipped];
  return { ...file, skipped, mayBeGraph: !given && kind !== 'graph' && mayListEdges(table) };
}

async function readRows(table: ChosenTable, kind: TableKind, reading: Reading): Promise<TableFile> {
  if (kind === 'documents') return { kind, ...(await readTextColumn(table, reading)) };
  if (kind === 'numbers') return { kind, ...(await readNumberRows(table, reading)) };
  if (kind === 'records') return { kind, ...(await readRecords(table, reading)) };
  return { kind, ...(await readEdges(table, reading)) };
}

/**
 * R, NumPy, GloVe and Excel all save tables as .txt. One that is given alone would make a set of a single document, so
 * it is a table if it plainly looks like one.
 */
export async function readTextAsTable(text: string, reading: Reading): Promise<TableFile | undefined> {
  const { as, split, column, columns, isAlone } = reading;
  if (!isAlone || split || (as && !column && !columns)) return undefined;
  if (!as && announcesArray(text)) return readArray(text, reading);
  const delimiter = await chooseDelimiter(text, reading);
  if (delimiter !== ' ' && delimiter !== '\t') return undefined;
  // Prose need not parse.
  const table = await parseTable(text, delimiter, reading).catch(() => reading.pace());
  if (!table || table.rows.length < 2 || table.skipped.length > table.rows.length) return undefined;
  const isHeaded = table.hasHeader && table.columns.some(({ heading }) => heading === '' || isKnownHeading(heading));
  const numbers = table.columns.filter(({ holds }) => holds === 'numbers');
  const isEven = table.rows.every(({ cells }) => cells.length >= table.columns.length);
  if (!isEven || !(isHeaded || numbers.length > 1)) return undefined;
  return readTable(withChoices(table, reading), as && 'documents', reading);
}
