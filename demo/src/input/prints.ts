import type { Matrix, ObjectSet } from 'convex-kernelized-sorting';
import { inTimeSlices } from '../time-slices.ts';

// Of the FNV-1a hash.
const OFFSET = 0x811c9dc5;
const PRIME = 0x01000193;

/** A hash of each item's contents. Items that exist only in relation to others, such as nodes, all have the same. */
export async function printsOf(set: ObjectSet, count: number): Promise<number[]> {
  const prints: number[] = [];
  await inTimeSlices(count, (item) => prints.push(hash(bytesOf(set, item))));
  return prints;
}

const encoder = new TextEncoder();

export const printOf = (text: string) => hash(encoder.encode(text));

function bytesOf(set: ObjectSet, item: number): ArrayLike<number> {
  if ('documents' in set) return encoder.encode(set.documents[item]);
  if ('records' in set) return encoder.encode(Object.values(set.records[item] ?? {}).join());
  if ('images' in set) return set.images[item]?.data ?? [];
  if (!('vectors' in set)) return [];
  const { cols, data } = set.vectors as Matrix;
  return new Uint8Array(data.slice(item * cols, (item + 1) * cols).buffer);
}

function hash(bytes: ArrayLike<number>): number {
  let value = OFFSET;
  for (let at = 0; at < bytes.length; at++) value = Math.imul(value ^ (bytes[at] as number), PRIME);
  return value;
}
