import { LIMITS } from '../../common/limits.js';

const MEGABYTE = 1_000_000;

export const FILE_LIMITS = {
  files: 250_000,
  /** Each takes up to 100 KB once read. */
  images: 20_000,
  /** Of one file. Twice this would not fit in a JavaScript string. */
  bytes: 250 * MEGABYTE,
  /** Of a .npy file: the largest matrix in doubles, and its header. */
  arrayBytes: 8 * LIMITS.entries + MEGABYTE,
  /** Of a table: the longest list of edges, and its header and titles. */
  rows: LIMITS.edges + 100,
  /** Of a table: the largest matrix, and its names. JSON lines have a cell for every field that any line has. */
  cells: LIMITS.entries + 4 * LIMITS.sparseItems,
  /** What unpacking may add to an archive's size. Photos add nothing, so an archive of them can be of any size. */
  unpackedGrowth: 250 * MEGABYTE,
  /** A sharp thumbnail, and more than the image kernels use. */
  longestSide: 160,
};
