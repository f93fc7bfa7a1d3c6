// The cells and sheets of every workbook that is written.
import type { Cell } from 'write-excel-file/universal';
import { checkLimit } from '../../common/limits.js';
import { library, quote } from '../common/problems.js';
import { type JoinedCell, LONGEST_CELL } from './joined.js';
import { escapeCell } from './workbook-cells.js';

const COLUMN_WIDTH = 24;

export async function writeSheets(sheets: ReturnType<typeof sheetOf>[]): Promise<Uint8Array<ArrayBuffer>> {
  const { default: write } = await library('write-excel-file', import('write-excel-file/universal'));
  return new Uint8Array(await (await write(sheets).toBlob()).arrayBuffer());
}

export const confidenceCell = (confidence: number | null): Cell =>
  confidence === null ? null : { type: Number, value: Number(confidence.toFixed(4)), format: '0.0000' };

export function sheetOf(sheet: string, headings: string[], rows: Cell[][]) {
  const header = headings.map((heading): Cell => ({ ...textCell(heading), fontWeight: 'bold' }));
  return { sheet, data: [header, ...rows], stickyRowsCount: 1, columns: headings.map(() => ({ width: COLUMN_WIDTH })) };
}

export function cellOf(value: JoinedCell): Cell {
  // An empty cell is formatted as text too, so that a name typed into it stays one.
  return value === null || typeof value === 'string' ? textCell(value ?? '') : value;
}

export function textCell(text: string) {
  checkLimit(`The cell ${quote(text)}`, text.length, 'characters', LONGEST_CELL, 'Write CSV, which has no such limit.');
  return { type: String, value: escapeCell(text), format: '@' };
}
