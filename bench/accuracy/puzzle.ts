// Two shuffled sets with a hidden answer.
import type { MatchOptions, ObjectSet, Picture } from 'convex-kernelized-sorting';
import { permute, range, shuffler } from 'd3-array';
import { gaussianKernel, paperKernel } from '../lib/paper-kernel.js';
import type { Random } from '../lib/random.js';
import { tfIdfKernel } from '../lib/text-kernel.js';

/** Items by id. Items of two collections belong together if their ids are equal. */
export type Collection<T> = Map<string | number, T>;

export interface Kind<T> {
  toSet(items: T[]): ObjectSet;
  toKernel(items: T[]): number[][];
}

export const DOCUMENTS: Kind<string> = { toSet: (documents) => ({ documents }), toKernel: tfIdfKernel };
export const IMAGES: Kind<Picture> = { toSet: (images) => ({ images }), toKernel: paperKernel };
export const VECTORS: Kind<number[]> = { toSet: (vectors) => ({ vectors }), toKernel: gaussianKernel };

export interface Side {
  set: ObjectSet;
  asKernel(): ObjectSet;
}

export interface Puzzle {
  a: Side;
  b: Side;
  /** For each item of `b`, the index in `a` of its true partner, or -1. */
  origins: number[];
  /** Every true pair, where an item may have several partners and `origins` can name only one. */
  truth?: [a: number, b: number][];
  known?: MatchOptions['known'];
  pairing?: MatchOptions['pairing'];
}

const kernels = new WeakMap<Collection<unknown>, number[][]>();

export function makePuzzle<T>(kind: Kind<T>, first: Collection<T>, second: Collection<T>, random: Random): Puzzle {
  const [a, b] = [first, second].map((collection) => shuffledSide(kind, collection, random));
  const places = new Map(a.ids.map((id, place) => [id, place]));
  return { a, b, origins: b.ids.map((id) => places.get(id) ?? -1) };
}

function shuffledSide<T>(kind: Kind<T>, collection: Collection<T>, random: Random) {
  const items = [...collection.values()];
  const order = shuffler(random)(range(items.length));
  const asKernel = () => {
    const kernel = kernels.get(collection) ?? kind.toKernel(items);
    kernels.set(collection, kernel);
    return { kernel: order.map((i) => permute(kernel[i], order)) };
  };
  return { ids: permute([...collection.keys()], order), set: kind.toSet(permute(items, order)), asKernel };
}

/** Gives away the answer for `count` random pairs. */
export function withKnownPairs(puzzle: Puzzle, count: number, random: Random): Puzzle {
  const truePairs = puzzle.origins.map((a, b): [number, number] => [a, b]).filter(([a]) => a >= 0);
  return { ...puzzle, known: shuffler(random)(truePairs).slice(0, count) };
}
