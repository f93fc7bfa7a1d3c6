import { LIMITS } from '../common/limits.js';
import { backWhiteShapes } from './backdrop.js';
import { type Kind, OWN_KERNEL, readItems, readKindSettings, type SetHeader } from './kind.js';
import { type Column, noUsableColumn, TYPES_RULE, viewColumns } from './records/columns.js';
import { Counterpart } from './records/counterpart.js';
import type { EmbeddingColumn, ImageColumn } from './records/object-cells.js';
import { withBoxesFilled } from './records/truths.js';
import { type Reading, understand } from './records/understand.js';
import type { WrittenColumn } from './records/written.js';
import { packTexts, type Texts } from './texts.js';

type Header = SetHeader<'records'>;

/** Its distinct cells are `distinct` of the set's texts, from `first` on. */
interface PooledColumn extends Pick<Reading, 'type' | 'values'> {
  name: string;
  first: number;
  distinct: number;
  /** For each row, which of them it holds, or -1. */
  cells: Int32Array;
}

/** Two columns of one name are two readings of the same cells. */
export type PackedColumn = PooledColumn | EmbeddingColumn | ImageColumn;

export const records: Kind<Header & { columns: Column[] }, Header & Texts & { columns: PackedColumn[] }> = {
  mostItems: LIMITS.records,

  view(side) {
    const { types } = readKindSettings(side, { types: TYPES_RULE });
    const rows = readItems(side);
    const columns = viewColumns(rows, types, side).filter(({ isEmpty }) => !isEmpty);
    if (columns.length === 0) throw noUsableColumn(side.path);
    const header: Header = { kind: 'records', count: rows.length, ...OWN_KERNEL };
    return { header, copy: () => ({ ...header, columns: columns.map((column) => column.copy()) }) };
  },

  buffers: ({ columns }) => columns.flatMap(buffersOfColumn),

  pack({ columns, ...header }, name, _, other) {
    const counterpart = new Counterpart(other?.columns);
    const path = `${name}.records`;
    const pool: string[] = [];
    const packed = withBoxesFilled(columns).flatMap((column): PackedColumn[] => {
      if (column.type === 'image') for (const image of column.images) backWhiteShapes(image);
      if (column.type !== 'written') return [column];
      return understand(column, path, counterpart).flatMap((reading) => addToPool(column, reading, pool));
    });
    if (packed.length === 0) throw noUsableColumn(path);
    return { ...header, ...packTexts(pool), columns: packed };
  },
};

function buffersOfColumn(column: Column): ArrayBuffer[] {
  if (column.type === 'written') return [column.cells.buffer];
  return column.type === 'image' ? column.images.map(({ data }) => data.buffer) : [column.matrix.data.buffer];
}

/** Cells that read alike become one. A column of placeholders alone gives nothing. */
function addToPool({ name, distinct, cells }: WrittenColumn, { type, spellings, values }: Reading, pool: string[]) {
  const first = pool.length;
  const isText = type === 'text';
  // Text that stays as written is distinct already.
  const isSettled = isText && spellings.every((spelling, cell) => spelling === '' || spelling === distinct[cell]);
  const numbers = isSettled ? undefined : new Map<string | number, number>();
  const kept: number[] = [];
  const renumbered = new Int32Array(spellings.length).map((_, cell) => {
    if (spellings[cell] === '') return -1;
    // An amount's spelling lacks its sign, and a date's value its finest digits.
    const key = type === 'number' && !Number.isNaN(values[cell]) ? values[cell] : spellings[cell];
    const earlier = numbers?.get(key);
    if (earlier !== undefined) return earlier;
    numbers?.set(key, pool.length - first);
    if (!isText) kept.push(values[cell]);
    return pool.push(spellings[cell]) - 1 - first;
  });
  if (pool.length === first) return [];
  const rows = cells.map((cell) => (cell < 0 ? cell : renumbered[cell]));
  return [{ name, type, first, distinct: pool.length - first, cells: rows, values: new Float64Array(kept) }];
}
