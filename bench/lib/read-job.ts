// Reads a folder of pairs/, with a.*, b.* and truth.csv, as the command would with no flag.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Matrix, ObjectSet } from 'convex-kernelized-sorting';
import { needsRecords, type ReadOptions, readSet } from 'convex-kernelized-sorting/files';
import { range } from 'd3-array';
import { csvParse } from 'd3-dsv';
import type { JobSet, Sets } from './job.js';

export const readTruth = (folder: string) => csvParse(readFileSync(join(folder, 'truth.csv'), 'utf8'));

export async function readJob(data: string, name: string, options?: ReadOptions): Promise<Sets> {
  const folder = join(data, 'pairs', name);
  const paths = readdirSync(folder)
    .filter((file) => /^[ab]\./.test(file))
    .sort()
    .map((file) => join(folder, file));
  const inputs = await Promise.all(paths.map((path) => readSet(path, options)));
  for (const [side, path] of paths.entries()) {
    if (needsRecords(inputs[side], inputs[1 - side])) inputs[side] = await readSet(path, { ...options, as: 'records' });
  }
  const [inA, inB] = inputs.map(({ names }) => indexer(names));
  const [a, b] = inputs.map(({ set }) => withRows(set));
  return { a, b, truth: readTruth(folder).map((pair) => [inA(pair.a), inB(pair.b)]) };
}

function withRows(set: ObjectSet): JobSet {
  if (!('vectors' in set)) return set as JobSet;
  const { rows, cols, data } = set.vectors as Matrix;
  return { vectors: range(rows).map((row) => Array.from(data.subarray(row * cols, (row + 1) * cols))) };
}

function indexer(names: string[]): (name: string) => number {
  const indices = new Map(names.map((name, index) => [name, index]));
  return (name) => {
    const index = indices.get(name);
    if (index === undefined) throw new Error(`No item is named ${name}.`);
    return index;
  };
}
