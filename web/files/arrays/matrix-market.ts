// Matrix Market files, dense or as coordinates.
import { CksError } from '../../common/error.js';
import type { Pace } from '../common/source.js';
import { splitLines } from './lines.js';
import { checkSquare, emptyArray, type NumberArray } from './matrix-rows.js';

const BANNER =
  /^%%MatrixMarket +matrix +(array|coordinate) +(real|double|integer|unsigned-integer|pattern) +(general|symmetric|skew-symmetric)/i;
/** What an entry is multiplied by, across the diagonal. */
const MIRRORS: Record<string, number> = { general: 0, symmetric: 1, 'skew-symmetric': -1 };
const LINES_PER_STEP = 1024;

export const isMatrixMarket = (text: string): boolean => /^%%MatrixMarket/i.test(text);

export async function parseMatrixMarket(text: string, pace: Pace): Promise<NumberArray> {
  const [, layout, field, symmetry] = BANNER.exec(text)?.map((word) => word.toLowerCase()) ?? [];
  if (!layout) throw new CksError('unsupported', 'Its first line does not announce a matrix of real numbers.');
  const [isDense, mirror] = [layout === 'array', MIRRORS[symmetry]];
  const lines = withoutComments(text);

  const size: number[] = lines.next().value?.words.map(Number) ?? [];
  if (size.length !== (isDense ? 2 : 3) || !size.every((count) => Number.isInteger(count) && count >= 0)) {
    throw new CksError('invalid-table', 'The line after its comments does not give the size of the matrix.');
  }
  const [rows, cols] = size;
  if (mirror) checkSquare(rows, cols);
  const array = emptyArray(rows, cols);
  const expected = size[2] ?? (mirror ? (rows * (rows + mirror)) / 2 : rows * cols);

  // A dense matrix comes column by column, and a symmetric one only from the diagonal down.
  const firstRow = (column: number) => (mirror ? column + Number(mirror < 0) : 0);
  let [row, column, count] = [firstRow(0) - 1, 0, 0];
  for (const { number, words } of lines) {
    if (count++ % LINES_PER_STEP === 0) await pace();
    if (!isDense) [row, column] = [Number(words[0]) - 1, Number(words[1]) - 1];
    else if (++row === rows) row = firstRow(++column);
    const isInside =
      Number.isInteger(row) && Number.isInteger(column) && row >= 0 && column >= 0 && row < rows && column < cols;
    if (!isInside || words.length !== (isDense ? 1 : field === 'pattern' ? 2 : 3)) {
      throw new CksError('invalid-table', `Its line ${number} is not an entry of a matrix of ${rows} × ${cols}.`);
    }
    const value = field === 'pattern' ? 1 : Number(words.at(-1));
    array.data[row * cols + column] += value;
    if (mirror && row !== column) array.data[column * cols + row] += mirror * value;
  }
  if (count === expected) return array;
  throw new CksError('invalid-table', `It has ${count} entries, but announces ${expected}. It may be cut short.`);
}

function* withoutComments(text: string): ReturnType<typeof splitLines> {
  for (const line of splitLines(text)) if (!line.words[0].startsWith('%')) yield line;
}
