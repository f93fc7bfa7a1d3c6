// Two sets with their answer, and the shuffle that hides it.
import type { Graph, Picture, RecordSet } from 'convex-kernelized-sorting';
import { permute, range, shuffler } from 'd3-array';
import type { Random } from './random.js';

export type JobSet =
  | { documents: string[] }
  | { images: Picture[] }
  | { vectors: number[][] }
  | { kernel: number[][] }
  | { graph: Graph }
  | RecordSet;

export interface Sets {
  a: JobSet;
  b: JobSet;
  /** An item may be in several pairs, or in none. */
  truth: [a: number, b: number][];
}

export function sizeOf(set: JobSet): number {
  return 'graph' in set ? set.graph.nodes : Object.values(set)[0].length;
}

const placesOf = (items: number[]) => new Map(items.map((item, place) => [item, place]));

function renumber<Row extends [number, number, number?]>(rows: Row[], firsts: number[], seconds: number[]): Row[] {
  const [first, second] = [placesOf(firsts), placesOf(seconds)];
  return rows
    .filter(([i, j]) => first.has(i) && second.has(j))
    .map(([i, j, ...rest]) => [first.get(i), second.get(j), ...rest] as Row);
}

/** Those items alone, in that order. */
export function pick(set: JobSet, items: number[]): JobSet {
  if ('documents' in set) return { documents: permute(set.documents, items) };
  if ('images' in set) return { images: permute(set.images, items) };
  if ('records' in set) return { records: permute(set.records, items) };
  if ('vectors' in set) return { vectors: permute(set.vectors, items) };
  if ('kernel' in set) return { kernel: permute(set.kernel, items).map((row) => permute(row, items)) };
  const { edges, labels, directed } = set.graph;
  // Sorted, so that the order of the edges gives nothing away.
  const kept = renumber(edges, items, items).sort(([i, j], [k, l]) => i - k || j - l);
  return { graph: { nodes: items.length, edges: kept, directed, labels: labels && permute(labels, items) } };
}

export function pickBoth({ a, b, truth }: Sets, ofA: number[], ofB: number[]): Sets {
  return { a: pick(a, ofA), b: pick(b, ofB), truth: renumber(truth, ofA, ofB) };
}

export const shuffledItems = (set: JobSet, random: Random) => shuffler(random)(range(sizeOf(set)));

/** Solvers tend to answer a blank score with the identity, which would look perfect on sets in one order. */
export const shuffleSets = (sets: Sets, random: Random): Sets =>
  pickBoth(sets, shuffledItems(sets.a, random), shuffledItems(sets.b, random));

/** For sets in which item i belongs with item i. */
export function aligned(a: JobSet, b: JobSet): Sets {
  return { a, b, truth: range(Math.min(sizeOf(a), sizeOf(b))).map((item) => [item, item]) };
}

export const shuffleAligned = (a: JobSet, b: JobSet, random: Random): Sets => shuffleSets(aligned(a, b), random);
