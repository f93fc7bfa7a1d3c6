// From the bytes of a table or an array, in any format, to its items.
import { readArrayText, readNpy } from '../arrays/read-array.js';
import type { Reading } from '../common/source.js';
import { decodeText } from '../common/text.js';
import { withChoices } from './choices.js';
import { isKnownHeading } from './columns.js';
import { parseCatalogue } from './gettext.js';
import { readJsonLines } from './jsonl.js';
import { isNumeric, kindOfTable, type TableKind } from './kind.js';
import { readTable, type TableContents } from './read-table.js';
import { chooseSheet } from './sheets.js';
import { chooseDelimiter } from './split-cells.js';
import { findTable, parseTable, type Table } from './table.js';
import { readSheets } from './workbook.js';

export type TableFile = TableContents & { isNumeric?: boolean };

/** The kinds of set that each format can hold. */
export const TABLE_FORMATS = {
  table: ['documents', 'numbers', 'records', 'graph'],
  jsonl: ['documents', 'numbers', 'records', 'graph'],
  workbook: ['documents', 'numbers', 'records', 'graph'],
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
  if (format === 'npy') return { kind: 'numbers', ...(await readNpy(bytes, reading)) };
  if (format === 'workbook') return readWorkbook(bytes, kind, reading);
  if (format === 'gettext') return readTable(await parseCatalogue(bytes, reading), kind ?? 'documents', reading);
  const text = await decodeText(bytes, reading.encoding);
  if (format === 'jsonl') return readJsonLines(text, kind, reading);
  const array = (kind ?? 'numbers') === 'numbers' && (await readArrayText(text, format === 'array', reading));
  return array ? { kind: 'numbers', ...array } : readFound(await parseTable(text, reading), kind, reading);
}

async function readFound(found: Table, kind: TableKind | undefined, reading: Reading): Promise<TableFile> {
  const table = withChoices(found, reading);
  return { ...(await readTable(table, kind ?? kindOfTable(table), reading)), isNumeric: isNumeric(table) };
}

async function readWorkbook(
  bytes: Uint8Array<ArrayBuffer>,
  kind: TableKind | undefined,
  reading: Reading,
): Promise<TableFile> {
  const sheets = await readSheets(bytes);
  const { sheet, skipped } = chooseSheet(sheets, reading.sheet);
  await reading.pace();
  const contents = await readFound(findTable({ delimiter: ',', rows: sheet.rows }, reading), kind, reading);
  const table = contents.table && { ...contents.table, sheet: sheet.name, sheets: sheets.map(({ name }) => name) };
  return { ...contents, table, skipped: [...contents.skipped, ...skipped] };
}

/**
 * R, NumPy, GloVe and Excel all save tables as .txt. One that is given alone would make a set of a single document, so
 * it is a table if it plainly looks like one.
 */
export async function readTextAsTable(text: string, reading: Reading): Promise<TableFile | undefined> {
  const { as, split, column, columns, isAlone } = reading;
  if (!isAlone || split || (as && !column && !columns)) return undefined;
  const array = !as && (await readArrayText(text, false, reading));
  if (array) return { kind: 'numbers', ...array };
  const delimiter = await chooseDelimiter(text, reading);
  if (delimiter !== ' ' && delimiter !== '\t') return undefined;
  // Prose need not parse.
  const table = await parseTable(text, reading).catch(() => reading.pace());
  if (!table || table.rows.length < 2 || table.skipped.length > table.rows.length) return undefined;
  const isHeaded = table.header?.[0] === '' || table.header?.some(isKnownHeading);
  const numbers = table.columns.filter(({ holds }) => holds === 'numbers');
  const isEven = table.rows.every(({ cells }) => cells.length >= table.columns.length);
  return isEven && (isHeaded || (numbers.length > 1 && isNumeric(table)))
    ? readFound(table, as && 'documents', reading)
    : undefined;
}
