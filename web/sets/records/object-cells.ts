// Columns whose cells are embeddings or pictures. Each is checked at once, and copied by the function returned.
import { allocate } from '../../common/allocate.js';
import { checkLimit, LIMITS } from '../../common/limits.js';
import { refusal } from '../../common/mention.js';
import { checkPixels, copyPicture, type OwnPicture, viewPicture } from '../../common/pictures.js';
import { mustBe, typeName } from '../../common/values.js';
import type { DenseMatrix } from '../../matrices/matrix.js';
import { cellPath } from './cell-path.js';

export interface ObjectCell {
  row: number;
  value: unknown;
}

interface Place {
  name: string;
  /** Of the records. */
  path: string;
  /** Of the rows. */
  count: number;
}

export interface EmbeddingColumn {
  name: string;
  type: 'embedding';
  /** An empty cell's row is zeros. */
  matrix: DenseMatrix;
  filled: Uint8Array;
}

export interface ImageColumn {
  name: string;
  type: 'image';
  /** An empty cell's picture is one white pixel. */
  images: OwnPicture[];
  width: 0;
  height: 0;
  filled: Uint8Array;
}

const BLANK = { width: 1, height: 1, data: Uint8Array.of(255, 255, 255, 255) };

export function viewEmbeddings(cells: ObjectCell[], { name, path, count }: Place): () => EmbeddingColumn {
  const lists = cells.map(({ value }) => value as ArrayLike<number>);
  const cols = commonestLength(lists);
  checkLimit(path, count * cols, `numbers in its column '${name}'`, LIMITS.entries, 'Use shorter embeddings.');
  for (const [k, list] of lists.entries()) {
    const cell = () => cellPath(path, cells[k].row, name);
    if (list.length !== cols) {
      const problem = `has length ${list.length}, but others in its column have length ${cols}.`;
      throw refusal('invalid-input', cell(), `${problem} Give every embedding the same length.`);
    }
    for (let at = 0; at < cols; at++) {
      if (!Number.isFinite(list[at])) throw mustBe('invalid-input', `${cell()}[${at}]`, 'a finite number', list[at]);
    }
  }
  return () => {
    const isSingle = lists.every((list) => typeName(list) === 'Float32Array');
    const data = allocate<DenseMatrix['data']>(isSingle ? Float32Array : Float64Array, count * cols);
    for (const [k, list] of lists.entries()) data.set(list, cells[k].row * cols);
    return { name, type: 'embedding', matrix: { rows: count, cols, data }, filled: filledRows(cells, count) };
  };
}

export function viewImages(cells: ObjectCell[], { name, path, count }: Place): () => ImageColumn {
  checkLimit(path, count, 'items', LIMITS.denseItems, `That is the limit with pictures, as in the column '${name}'.`);
  const pictures = new Map(cells.map(({ row, value }) => [row, viewPicture(value, cellPath(path, row, name))]));
  checkPixels([...pictures.values()], path);
  return () => {
    const images = Array.from({ length: count }, (_, row) => copyPicture(pictures.get(row) ?? BLANK));
    return { name, type: 'image', images, width: 0, height: 0, filled: filledRows(cells, count) };
  };
}

function commonestLength(lists: ArrayLike<number>[]): number {
  const counts = new Map<number, number>();
  for (const { length } of lists) counts.set(length, (counts.get(length) ?? 0) + 1);
  return [...counts].reduce((best, next) => (next[1] > best[1] ? next : best))[0];
}

function filledRows(cells: ObjectCell[], count: number): Uint8Array {
  const filled = new Uint8Array(count);
  for (const { row } of cells) filled[row] = 1;
  return filled;
}
