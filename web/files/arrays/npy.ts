// NumPy's .npy files.
import { CksError } from '../../common/error.js';
import { library } from '../common/problems.js';
import type { Pace } from '../common/source.js';
import { emptyArray, type NumberArray } from './matrix-rows.js';

const LONGEST_HEADER = 10_000;
const NUMBER_TYPE = /'descr'\s*:\s*'([<>|])(b1|[iu][1248]|f[248])'/;

/** The first axis counts the items. Any further axes are laid end to end. */
export async function parseNpy(bytes: Uint8Array<ArrayBuffer>, pace: Pace): Promise<NumberArray> {
  const { parse } = await library('npyjs', import('npyjs'));
  const { data, shape, fortranOrder } = parse(littleEndian(bytes));
  const [rows = 0, ...axes] = shape;
  const cols = axes.reduce((product, length) => product * length, 1);
  const values = data as unknown as ArrayLike<number | bigint | boolean>;
  if (!(values.length >= rows * cols)) {
    throw new CksError('unreadable', `It is cut short: it has ${values.length} of its ${rows * cols} numbers.`);
  }
  const array = emptyArray(rows, cols);
  const offsets = Int32Array.from({ length: cols }, (_, column) =>
    fortranOrder ? rows * reversed(column, axes) : column,
  );
  for (let row = 0; row < rows; row++) {
    await pace();
    const start = fortranOrder ? row : row * cols;
    for (let column = 0; column < cols; column++)
      array.data[row * cols + column] = Number(values[start + offsets[column]]);
  }
  return array;
}

/** The place, when the first axis runs fastest, of what is at `index` when the last does. */
function reversed(index: number, axes: number[]): number {
  let [rest, place] = [index, 0];
  for (const length of axes.toReversed()) {
    place = place * length + (rest % length);
    rest = Math.floor(rest / length);
  }
  return place;
}

/** The library reads only this byte order, and would take a complex number for two. */
function littleEndian(given: Uint8Array<ArrayBuffer>): ArrayBuffer {
  const head = String.fromCharCode(...given.subarray(0, LONGEST_HEADER));
  if (!head.startsWith('\x93NUMPY'))
    throw new CksError('unreadable', 'It is not a NumPy array. Save it with numpy.save.');
  const type = NUMBER_TYPE.exec(head);
  if (!type) {
    throw new CksError('unsupported', 'It holds objects, text or complex numbers. Save it as an array of floats.');
  }
  if (type[1] !== '>' && given.byteLength === given.buffer.byteLength) return given.buffer;
  const bytes = given.slice();
  if (type[1] !== '>') return bytes.buffer;
  bytes[head.indexOf('>', type.index)] = '<'.charCodeAt(0);
  const size = Number(type[2][1]);
  for (let at = head.indexOf('\n', type.index) + 1; at < bytes.length; at += size)
    bytes.subarray(at, at + size).reverse();
  return bytes.buffer;
}
