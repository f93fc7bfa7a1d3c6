import { checkLimit, LIMITS } from '../common/limits.js';
import { refusal } from '../common/mention.js';
import { mustBe, typeName } from '../common/values.js';
import { amountsOf, type Cell } from './amounts.js';
import { type Kind, OWN_KERNEL, readItems, readKindSettings, type SetHeader } from './kind.js';
import { lettersOf } from './letters.js';
import type { Lists } from './lists.js';
import { foldDigits } from './look-alikes.js';
import { packTexts, type Texts } from './texts.js';

type Header = SetHeader<'records'>;
type Row = Record<string, unknown>;

export interface Column {
  name: string;
  cells: Cell[];
}

export interface PackedColumn {
  name: string;
  letters: Lists;
  /** Empty for a column of text. NaN where a cell holds no number. */
  numbers: Float64Array;
}

export const records: Kind<Header & { columns: Column[] }, Header & Texts & { columns: PackedColumn[] }> = {
  mostItems: LIMITS.sparseItems,

  view(side) {
    readKindSettings(side, {});
    const rows = readItems(side).map((row, index) => {
      // Not `isRecord`, which would take a row with a column named 'length' for a list.
      if (typeName(row) === 'Object') return row as Row;
      throw mustBe('invalid-input', `${side.path}[${index}]`, 'an object with a key for each column', row);
    });
    const names = usableColumns(rows, side.path);
    const header: Header = { kind: 'records', count: rows.length, ...OWN_KERNEL };
    return { header, copy: () => ({ ...header, columns: names.map((name) => copyColumn(rows, name)) }) };
  },

  buffers: () => [],

  pack({ columns, ...header }) {
    const filledCells = (row: number) => columns.map(({ cells }) => cells[row]).filter((cell) => cell !== '');
    const texts = Array.from({ length: header.count }, (_, row) => filledCells(row).join(' '));
    return { ...header, ...packTexts(texts), columns: columns.map(packColumn) };
  },
};

/** Checks every cell, and names the columns that are not empty throughout, in order of first appearance. */
function usableColumns(rows: Row[], path: string): string[] {
  const seen = new Set<string>();
  const filled = new Set<string>();
  let characters = 0;
  for (const [index, row] of rows.entries()) {
    for (const name of Object.keys(row)) {
      const cell = cellOf(row[name]);
      if (cell === undefined) {
        const expected = 'a string, a finite number, a boolean or null';
        throw mustBe('invalid-input', `${path}[${index}]${accessor(name)}`, expected, row[name]);
      }
      seen.add(name);
      if (cell !== '') filled.add(name);
      characters += String(cell).length;
    }
    checkLimit(path, filled.size, 'columns', LIMITS.columns, 'Drop some, or give rows of numbers as vectors.');
  }
  checkLimit(path, characters, 'characters', LIMITS.characters, 'Drop or shorten the longest columns.');
  if (filled.size > 0) return [...seen].filter((name) => filled.has(name));
  throw refusal('invalid-input', path, 'has no usable column: every cell is empty. Fill at least one.');
}

/** Gives undefined for a value that no cell may hold. */
function cellOf(value: unknown): Cell | undefined {
  if (typeof value === 'string') return value.trim();
  if (typeof value === 'boolean') return String(value);
  if (value === null || value === undefined || Number.isNaN(value)) return '';
  return Number.isFinite(value) ? (value as number) : undefined;
}

const accessor = (name: string) => (/^[\p{L}_][\p{L}\d_]*$/u.test(name) ? `.${name}` : `[${JSON.stringify(name)}]`);

function copyColumn(rows: Row[], name: string): Column {
  // A row that lacks a column such as 'constructor' still inherits something by that name.
  return { name, cells: rows.map((row) => (Object.hasOwn(row, name) ? (cellOf(row[name]) ?? '') : '')) };
}

function packColumn({ name, cells }: Column): PackedColumn {
  const plain = cells.map((cell) => (typeof cell === 'string' ? foldDigits(cell) : cell));
  return { name, letters: lettersOf(cells.map(String)), numbers: amountsOf(plain) };
}
