// Reads one folder of pairs/: a.*, b.* and truth.csv. Ids serve only to turn the truth into indices.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { csvParse } from 'd3-dsv';
import { loadTexts, loadVectors } from '../lib/data.js';
import type { JobSet, Sets } from './job.js';

export type SideReader = (folder: string, side: string) => { ids: string[]; set: JobSet };

const rowsOf = (folder: string, name: string) => csvParse(readFileSync(join(folder, `${name}.csv`), 'utf8'));

export const asRecords: SideReader = (folder, side) => {
  const rows = rowsOf(folder, side);
  return { ids: rows.map(({ id }) => id), set: { records: rows.map(({ id: _, ...cells }) => cells) } };
};

export const asStrings: SideReader = (folder, side) => {
  const rows = rowsOf(folder, side);
  return { ids: rows.map(({ id }) => id), set: { documents: rows.map(({ text }) => text) } };
};

export const asDocuments: SideReader = (folder, side) => {
  const texts = loadTexts(folder, side);
  return { ids: [...texts.keys()], set: { documents: [...texts.values()] } };
};

export const asVectors: SideReader = (folder, side) => {
  const vectors = loadVectors(join(folder, `${side}.csv`));
  return { ids: [...vectors.keys()], set: { vectors: [...vectors.values()] } };
};

export function asGraph({ directed }: { directed: boolean }): SideReader {
  return (folder, side) => {
    const rows = rowsOf(folder, side);
    const ids = [...new Set(rows.flatMap(({ source, target }) => [source, target]))];
    const node = indexer(ids);
    const edges = rows.map((row): [number, number, number] => [node(row.source), node(row.target), Number(row.weight)]);
    return { ids, set: { graph: { nodes: ids.length, edges, directed } } };
  };
}

export function readSets(folder: string, readSide: SideReader): Sets {
  const [a, b] = ['a', 'b'].map((side) => readSide(folder, side));
  const [inA, inB] = [indexer(a.ids), indexer(b.ids)];
  return { a: a.set, b: b.set, truth: rowsOf(folder, 'truth').map((pair) => [inA(pair.a), inB(pair.b)]) };
}

function indexer(ids: string[]): (id: string) => number {
  const indices = new Map(ids.map((id, index) => [id, index]));
  return (id) => {
    const index = indices.get(id);
    if (index === undefined) throw new Error(`No item has the id ${id}.`);
    return index;
  };
}
