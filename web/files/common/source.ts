import { mustBe } from '../../common/values.js';
import type { ReadOptions, Skipped, TableColumn, TableSummary } from './types.js';

/** A file whose bytes are read only when its turn comes. */
export interface Source {
  /** A path, with `/` between folders. */
  name: string;
  /** The name as it was given, before any shared folder was dropped. */
  path?: string;
  size: number;
  bytes(): Promise<Uint8Array<ArrayBuffer>>;
  /** Its archive does not say how the name is encoded, and it matters. */
  isNameGuessed?: boolean;
}

/** As much of a Blob as an archive needs. */
export interface Slices {
  size: number;
  slice(start: number, end: number): { arrayBuffer(): Promise<ArrayBuffer> };
}

/** A source that can be read in parts, as an archive must be. */
export interface StoredFile extends Source {
  slices: Slices;
}

/** Something found but not opened, such as a hidden folder. */
export type Found = Source | Skipped;

export const isSource = (found: Found): found is Source => 'bytes' in found;

export async function bytesOf(file: Blob): Promise<Uint8Array<ArrayBuffer>> {
  if (typeof file?.arrayBuffer !== 'function') throw mustBe('invalid-input', 'file', 'a File or a Blob', file);
  return new Uint8Array(await file.arrayBuffer());
}

/** Awaited between small steps of work: it lets a page draw, and throws once the call is aborted. */
export type Pace = () => Promise<void>;

export interface Reading extends Omit<ReadOptions, 'signal' | 'onProgress'> {
  pace: Pace;
  /** Whether the set has no other file. */
  isAlone?: boolean;
}

export const isMatrix = (as: ReadOptions['as']): as is 'kernel' | 'distances' => as === 'kernel' || as === 'distances';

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
  columns?: TableColumn[];
  table?: Omit<TableSummary, 'name'>;
}
