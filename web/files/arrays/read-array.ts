// Files that hold one array of numbers, with no columns to choose among.
import type { Contents, Reading } from '../common/source.js';
import { isMatrixMarket, parseMatrixMarket } from './matrix-market.js';
import { rowsOf } from './matrix-rows.js';
import { parseNpy } from './npy.js';
import { parseWordVectors, statedWidth } from './word-vectors.js';

export async function readNpy(bytes: Uint8Array<ArrayBuffer>, reading: Reading): Promise<Contents<Float64Array>> {
  return rowsOf(await parseNpy(bytes, reading.pace), reading);
}

/** Both formats announce themselves, under any name. Undefined for other text, unless its name says `isArray`. */
export async function readArrayText(
  text: string,
  isArray: boolean,
  reading: Reading,
): Promise<Contents<Float64Array> | undefined> {
  if (isMatrixMarket(text)) return rowsOf(await parseMatrixMarket(text, reading.pace), reading);
  return isArray || statedWidth(text) ? rowsOf(await parseWordVectors(text, reading.pace), reading) : undefined;
}
