import type { ReadOptions, Skipped, TableSummary } from './types.js';

/** A file whose bytes are read only when its turn comes. */
export interface Source {
  /** A path, with `/` between folders. */
  name: string;
  size: number;
  bytes(): Promise<Uint8Array<ArrayBuffer>>;
}

/** A source that can be read in parts, as an archive must be. */
export interface StoredFile extends Source {
  blob(): Promise<Blob>;
}

/** Something found but not opened, such as a hidden folder. */
export type Found = Source | Skipped;

export const isSource = (found: Found): found is Source => 'bytes' in found;

/** Awaited between small steps of work: it lets a page draw, and throws once the call is aborted. */
export type Pace = () => Promise<void>;

export interface Reading extends Omit<ReadOptions, 'signal' | 'onProgress'> {
  pace: Pace;
}

export interface Item<T> {
  /** Tells the item from others in its file. Absent when it is the whole file. */
  label?: string;
  value: T;
}

/** What one file holds. The names in `skipped` are places within it, such as "row 3". */
export interface Contents<T> {
  items: Item<T>[];
  skipped: Skipped[];
  unusedColumns?: string[];
  table?: Omit<TableSummary, 'name'>;
}
