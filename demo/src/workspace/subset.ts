import type { Matrix, ObjectSet } from 'convex-kernelized-sorting';
import { range } from 'd3-array';
import type { Collection } from '../problem.ts';

const pick = <Item>(items: ArrayLike<Item>, kept: number[]) => kept.map((index) => items[index] as Item);

/** The indices below `count` that are not among `removed`. */
export function remaining(count: number, removed: number[]): number[] {
  const gone = new Uint8Array(count);
  for (const index of removed) gone[index] = 1;
  return range(count).filter((index) => !gone[index]);
}

export function subset({ set, names, prints, columns, fullNames }: Collection, kept: number[]): Collection {
  return {
    set: subsetOf(set, kept),
    names: pick(names, kept),
    prints: pick(prints, kept),
    columns: columns?.map(({ heading, cells }) => ({ heading, cells: pick(cells, kept) })),
    fullNames: fullNames && pick(fullNames, kept),
  };
}

function subsetOf(set: ObjectSet, kept: number[]): ObjectSet {
  if ('documents' in set) return { documents: pick(set.documents, kept) };
  if ('images' in set) return { images: pick(set.images, kept) };
  if ('records' in set) return { ...set, records: pick(set.records, kept) };
  // `readSet` gives every matrix in this form.
  if ('vectors' in set) return { vectors: submatrix(set.vectors as Matrix, kept) };
  if ('kernel' in set) return { kernel: submatrix(set.kernel as Matrix, kept, kept) };
  if ('distances' in set) return { distances: submatrix(set.distances as Matrix, kept, kept) };
  const { edges, directed, labels } = set.graph;
  const places = new Int32Array(set.graph.nodes).fill(-1);
  for (const [place, node] of kept.entries()) places[node] = place;
  const left: typeof edges = [];
  for (const edge of edges) {
    const moved = edge.slice() as typeof edge;
    moved[0] = places[edge[0]] ?? -1;
    moved[1] = places[edge[1]] ?? -1;
    if (moved[0] >= 0 && moved[1] >= 0) left.push(moved);
  }
  return { graph: { nodes: kept.length, edges: left, directed, labels: labels && pick(labels, kept) } };
}

function submatrix({ cols, data }: Matrix, rows: number[], columns?: number[]) {
  const width = columns?.length ?? cols;
  const values = new Float64Array(rows.length * width);
  for (const [place, row] of rows.entries()) {
    const whole = data.subarray(row * cols, (row + 1) * cols);
    values.set(columns ? pick(whole, columns) : whole, place * width);
  }
  return { rows: rows.length, cols: width, data: values };
}
