// Turns rows into columns, and checks the shape of every cell. It runs on the calling thread, so it parses nothing.
import { checkLimit, LIMITS } from '../../common/limits.js';
import { refusal } from '../../common/mention.js';
import { oneOf, readSetting, rule } from '../../common/rules.js';
import { isList, mustBe, typeName } from '../../common/values.js';
import { cellPath, keyPath } from './cell-path.js';
import { type EmbeddingColumn, type ImageColumn, type ObjectCell, viewEmbeddings, viewImages } from './object-cells.js';
import { WrittenCells, type WrittenColumn, type WrittenType } from './written.js';

export type Column = WrittenColumn | EmbeddingColumn | ImageColumn;

export interface ColumnView {
  name: string;
  type: Column['type'];
  isEmpty: boolean;
  copy(): Column;
}

/** How messages name the set, and its records. */
type Side = { name: string; path: string };

/** One column's filled cells, by shape. Only one shape may occur. */
interface Gathered {
  written: WrittenCells;
  embedding: ObjectCell[];
  image: ObjectCell[];
  isEmpty: boolean;
}

export const TYPES_RULE = rule<Record<string, unknown>>(
  'an object with a key for each column whose type it gives',
  (value) => typeName(value) === 'Object',
);

const WRITTEN_TYPE = oneOf<WrittenType>('text', 'number', 'date');
const ANY_CELL = 'a string, a finite number, a boolean, a valid Date, a list of numbers, a picture or null';
const SHAPES = { written: 'text, numbers or dates', embedding: 'lists of numbers', image: 'pictures' };

export const noUsableColumn = (path: string) =>
  refusal('invalid-input', path, 'has no usable column: every cell is empty. Fill at least one.');

/** The columns come in order of first appearance. */
export function viewColumns(rows: unknown[], types: Record<string, unknown> = {}, side: Side): ColumnView[] {
  const columns = gather(rows, side.path);
  const characters = [...columns.values()].reduce((sum, { written }) => sum + written.characters, 0);
  checkLimit(side.path, characters, 'characters', LIMITS.recordCharacters, 'Drop or shorten the longest columns.');
  const demands = readTypes(types, columns, side);
  return Array.from(columns, ([name, column]) => {
    const [type, demanded] = [onlyShape(name, column, side.path), demands.get(name)];
    const view = { name, type, isEmpty: column.isEmpty };
    if (type === 'written') return { ...view, copy: () => column.written.column(name, demanded) };
    const [{ row, value }] = column[type];
    if (demanded) throw mustBe('invalid-input', cellPath(side.path, row, name), `of type '${demanded}'`, value);
    const place = { name, path: side.path, count: rows.length };
    return { ...view, copy: (type === 'image' ? viewImages : viewEmbeddings)(column[type], place) };
  });
}

function gather(rows: unknown[], path: string): Map<string, Gathered> {
  const columns = new Map<string, Gathered>();
  let filled = 0;
  for (let row = 0; row < rows.length; row++) {
    const record = rows[row] as Record<string, unknown>;
    // Not `isRecord`, which would take a row with a column named 'length' for a list.
    if (typeName(record) !== 'Object') {
      throw mustBe('invalid-input', `${path}[${row}]`, 'an object with a key for each column', record);
    }
    for (const name of Object.keys(record)) {
      let column = columns.get(name);
      if (!column) {
        column = { written: new WrittenCells(rows.length), embedding: [], image: [], isEmpty: true };
        columns.set(name, column);
      }
      const cell = record[name];
      const value = typeof cell === 'string' ? cell.trim() : cell;
      if (isEmpty(value)) continue;
      if (column.isEmpty) {
        checkLimit(path, ++filled, 'columns', LIMITS.columns, 'Drop some, or give rows of numbers as vectors.');
        column.isEmpty = false;
      }
      if (!add(column, row, value)) throw mustBe('invalid-input', cellPath(path, row, name), ANY_CELL, value);
    }
  }
  return columns;
}

const isEmpty = (value: unknown) =>
  value === '' || value === null || value === undefined || Number.isNaN(value) || (isList(value) && !value.length);

/** Returns false for a value that no cell may hold. */
function add(column: Gathered, row: number, value: unknown): boolean {
  if (typeof value === 'string' || Number.isFinite(value)) column.written.add(row, value as string | number);
  else if (typeof value === 'boolean') column.written.add(row, String(value));
  else if (typeName(value) === 'Date' && !Number.isNaN(Number(value))) column.written.addDate(row, value as Date);
  else if (isList(value)) column.embedding.push({ row, value });
  else if (typeof value === 'object' && 'data' in (value as object)) column.image.push({ row, value });
  else return false;
  return true;
}

/** Of a column that mixes shapes, a cell of the rarest is refused. */
function onlyShape(name: string, { written, embedding, image }: Gathered, path: string): Column['type'] {
  const [usual, ...others] = [
    { type: 'written' as const, count: written.count, row: written.firstRow },
    { type: 'embedding' as const, count: embedding.length, row: embedding[0]?.row },
    { type: 'image' as const, count: image.length, row: image[0]?.row },
  ].sort((first, second) => second.count - first.count);
  const odd = others.find(({ count }) => count > 0);
  if (!odd) return usual.type;
  const problem = `is unlike the rest of its column, which holds ${SHAPES[usual.type]}. Change it, or leave it empty.`;
  throw refusal('invalid-input', cellPath(path, odd.row, name), problem);
}

function readTypes(types: Record<string, unknown>, columns: Map<string, unknown>, side: Side) {
  const demands = new Map<string, WrittenType>();
  for (const [name, given] of Object.entries(types)) {
    const path = keyPath(`${side.name}.types`, name);
    const type = readSetting(given, path, WRITTEN_TYPE);
    if (type === undefined) continue;
    if (!columns.has(name)) {
      const headings = [...columns.keys()].slice(0, LIMITS.columns).join(', ');
      throw refusal('invalid-option', path, `names no column. Remove it, or use one of: ${headings}.`);
    }
    demands.set(name, type);
  }
  return demands;
}
