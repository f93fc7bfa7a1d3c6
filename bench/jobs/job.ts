// A matching job with its answer, and the shuffle that hides the answer.
import type { Graph, MatchOptions, ObjectSet } from 'convex-kernelized-sorting';
import { permute, range, shuffler } from 'd3-array';
import type { Random } from '../lib/random.js';

export type IndexPair = [a: number, b: number];

export type JobSet =
  { documents: string[] } | Extract<ObjectSet, { records: unknown }> | { vectors: number[][] } | { graph: Graph };

export interface Sets {
  a: JobSet;
  b: JobSet;
  /** An item may be in several pairs, or in none. */
  truth: IndexPair[];
}

export interface Job extends Sets {
  name: string;
  family: 'records' | 'strings' | 'documents' | 'graphs' | 'vectors';
  options: MatchOptions;
}

export function sizeOf(set: JobSet): number {
  if ('graph' in set) return set.graph.nodes;
  if ('records' in set) return set.records.length;
  return 'documents' in set ? set.documents.length : set.vectors.length;
}

export function shuffleSets({ a, b, truth }: Sets, random: Random): Sets {
  const [first, second] = [a, b].map((set) => shuffleSet(set, random));
  return { a: first.set, b: second.set, truth: truth.map(([i, j]) => [first.places[i], second.places[j]]) };
}

/** For sets in which item i belongs with item i. */
export function shuffleAligned(a: JobSet, b: JobSet, random: Random): Sets {
  return shuffleSets({ a, b, truth: range(Math.min(sizeOf(a), sizeOf(b))).map((item) => [item, item]) }, random);
}

function shuffleSet(set: JobSet, random: Random): { set: JobSet; places: number[] } {
  const order = shuffler(random)(range(sizeOf(set)));
  const places = new Array<number>(order.length);
  for (const [place, item] of order.entries()) places[item] = place;
  if ('documents' in set) return { places, set: { documents: permute(set.documents, order) } };
  if ('records' in set) return { places, set: { records: permute(set.records, order) } };
  if ('vectors' in set) return { places, set: { vectors: permute(set.vectors, order) } };
  const { graph } = set;
  const edges = graph.edges.map(([from, to, weight = 1]): Graph['edges'][0] => [places[from], places[to], weight]);
  const labels = graph.labels && permute(graph.labels, order);
  return { places, set: { graph: { ...graph, edges: shuffler(random)(edges), labels } } };
}
