// The cells and sheets of every workbook that is written.
import type { Cell } from 'write-excel-file/universal';
import { checkLimit } from '../../common/limits.js';
import { library, quote } from '../common/problems.js';
import { amountWriter } from './amounts.js';
import { CONFIDENCE_DECIMALS, fields, type OutputColumn, type Value } from './columns.js';

/** Excel calls a workbook with a longer cell damaged. */
export const LONGEST_CELL = 32_767;
const MOST_ROWS = 1_048_575;
const USE_CSV = 'Write CSV, which has no such limit.';
const COLUMN_WIDTH = 24;
const RED = '#C00000';
/** What XML cannot hold, or would change, and an underscore that would be taken for the start of an escape. */
const UNSAFE = /[^\t\n\x20-\x7e\xa0-\ud7ff\ue000-\ufdcf\ufdf0-\ufffc\u{10000}-\u{10ffff}]|_(?=x[\dA-Fa-f]{4})/gu;

/** The format's own escape (ST_Xstring in ECMA-376), which spreadsheets undo. */
const escapeCell = (text: string): string =>
  text.replace(UNSAFE, (unit) => `_x${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`);

export async function writeSheets(sheets: ReturnType<typeof sheetOf>[]): Promise<Uint8Array<ArrayBuffer>> {
  const { default: write } = await library('write-excel-file', import('write-excel-file/universal'));
  return new Uint8Array(await (await write(sheets).toBlob()).arrayBuffer());
}

export function sheetOf<Row>(sheet: string, rows: Row[], columns: OutputColumn<Row>[]) {
  checkLimit('The workbook', rows.length, 'rows', MOST_ROWS, USE_CSV);
  const header = columns.map(({ heading }): Cell => ({ ...textCell(heading), fontWeight: 'bold' }));
  const amounts = columns.map(({ cell, holds }) => (holds === 'data' ? amountWriter(rows.map(cell)) : undefined));
  const data = rows.map((row) =>
    columns.map(({ cell, holds }, at) => amounts[at]?.(cell(row)) ?? cellOf(cell(row), holds)),
  );
  return { sheet, data: [header, ...data], stickyRowsCount: 1, columns: columns.map(() => ({ width: COLUMN_WIDTH })) };
}

/** Names the workbook's format and version. */
export const aboutSheet = (about: Record<string, Value>) => sheetOf('about', [about], fields(...Object.keys(about)));

function cellOf(value: Value, holds: OutputColumn<unknown>['holds']): Cell {
  if (holds === 'confidence') {
    if (typeof value !== 'number') return null;
    return { type: Number, value: Number(value.toFixed(CONFIDENCE_DECIMALS)), format: '0.0000' };
  }
  if (holds === 'warning') return { ...textCell(String(value)), textColor: RED };
  // An empty cell is formatted as text too, so that a name typed into it stays one.
  return value === null || typeof value === 'string' ? textCell(value ?? '') : value;
}

export function textCell(text: string) {
  checkLimit(`The cell ${quote(text)}`, text.length, 'characters', LONGEST_CELL, USE_CSV);
  return { type: String, value: escapeCell(text), format: '@' };
}
