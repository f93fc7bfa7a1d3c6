import { LIMITS } from '../../common/limits.js';

const MEGABYTE = 1_000_000;

export const FILE_LIMITS = {
  /** A full set, and as many again that are left out. */
  files: 2 * LIMITS.sparseItems,
  /** Each takes up to 100 KB once read. `match` takes half as many, so a caller may still choose among them. */
  images: 20_000,
  /** Of one file. Twice this would not fit in a JavaScript string. */
  bytes: 250 * MEGABYTE,
  /** Of a .npy file: the largest matrix in doubles, and its header. */
  arrayBytes: 8 * LIMITS.entries + MEGABYTE,
  /** The rows that a table may have beside its items. */
  titles: 100,
  /** Of a table: the largest matrix, and its names. JSON lines have a cell for every field that any line has. */
  cells: LIMITS.entries + 4 * LIMITS.sparseItems,
  /** What unpacking may add to an archive's size. Photos add nothing, so an archive of them can be of any size. */
  unpackedGrowth: 250 * MEGABYTE,
  /** A folder's archive, unlike a document's, is unpacked a file at a time. It may instead add this many times its size. */
  unpackedRatio: 20,
  /** A sharp thumbnail, and more than the image kernels use. */
  longestSide: 160,
};
