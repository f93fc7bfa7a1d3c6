// One timed and scored run of each program.
import { readFileSync } from 'node:fs';
import type { MatchOptions, ObjectSet, Pair } from 'convex-kernelized-sorting';
import { greatest, sum } from 'd3-array';
import { csvFormat, csvParse } from 'd3-dsv';
import { scoreGroups } from '../lib/score.js';
import { runCommand, runNode, runPython, scratchFile } from './measure.js';
import type { Tasks } from './ours.js';
import type { People } from './people.js';

export interface Run {
  /** Who ran, or on what. */
  name: string;
  seconds: number;
  peakBytes: number;
  result: string;
}

/** A set in a file. Items with the same label belong together. */
export interface Saved {
  path: string;
  labels: number[];
}

/** A key of MODELS in splink_peer.py. */
export type SplinkModel = 'generated' | 'people' | 'citations';

type Labelled = Pick<Saved, 'labels'>;

const LIKELY = 0.5;

export const saveSet = (set: ObjectSet, labels: number[]): Saved => ({
  path: scratchFile(JSON.stringify(set), '.json'),
  labels,
});

export const savePeople = ({ records, labels }: People) => saveSet({ records }, labels);

const saveCsv = (records: object[]) => scratchFile(csvFormat(records), '.csv');

export function inNode<Name extends keyof Tasks>(
  task: Name,
  request: Parameters<Tasks[Name]>[0],
): Awaited<ReturnType<Tasks[Name]>> {
  return runNode(new URL('ours.ts', import.meta.url), [task], request);
}

export function inPython(task: 'pot' | 'admm' | 'assign', request: object): Run {
  const { peer, ...run } = runPython(new URL('peers.py', import.meta.url), task, request);
  return { name: peer, ...run };
}

function inSplink(task: 'link' | 'group', tables: People[], model: SplinkModel) {
  const request = { paths: tables.map(({ records }) => saveCsv(records)), model };
  return runPython(new URL('splink_peer.py', import.meta.url), task, request, process.env.CKS_SPLINK_PYTHON);
}

const countRight = (pairs: Pick<Pair, 'a' | 'b'>[], [a, b]: Labelled[]) =>
  sum(pairs, (pair) => Number(a.labels[pair.a] === b.labels[pair.b]));

function linkingF1(pairs: Pick<Pair, 'a' | 'b'>[], sides: Labelled[]): string {
  const inA = new Set(sides[0].labels);
  const truePairs = sum(sides[1].labels, (label) => Number(inA.has(label)));
  const f1 = (2 * countRight(pairs, sides)) / (pairs.length + truePairs);
  return truePairs > 0 ? `F1 ${f1.toFixed(4)}` : `${pairs.length} false pairs`;
}

const isLikely = (pair: Pair) => pair.confidence >= LIKELY;

export function runMatch(name: string, sides: Saved[], options: MatchOptions = {}, runs = 1) {
  const paths = sides.map(({ path }) => path);
  const { pairs, reliable, ...run } = inNode('match', { paths, options: { threads: 1, ...options }, runs });
  const right = `${countRight(pairs, sides).toLocaleString('en')} right`;
  const result = `${linkingF1(pairs.filter(isLikely), sides)}${reliable ? '' : ', not reliable'}`;
  return { name, ...run, right, result };
}

/** From two CSV files to the joined table. The ids count the rows, so they say nothing of the partners. */
export function runMatchCommand(name: string, tables: People[]): Run {
  const paths = tables.map(({ records }, side) => saveCsv(records.map((row, i) => ({ id: 'ab'[side] + i, ...row }))));
  const joined = scratchFile('', '.csv');
  const run = runCommand(['match', ...paths, '--threads', '1', '-o', joined]);
  const pairs = csvParse(readFileSync(joined, 'utf8').trimStart(), ({ a, b, confidence }) =>
    a && b ? { a: Number(a.slice(1)), b: Number(b.slice(1)), confidence: Number(confidence) } : undefined,
  );
  return { name, ...run, result: linkingF1(pairs.filter(isLikely), tables) };
}

export function runGroup(name: string, table: People): Run {
  const { groups, ...run } = inNode('group', savePeople(table));
  return { name, ...run, result: `F1 ${scoreGroups(groups, table.labels).f1.toFixed(4)}` };
}

export function linkWithSplink(tables: People[]): Run {
  const { peer, pairs, ...run } = inSplink('link', tables, 'generated');
  return { name: peer, ...run, result: linkingF1(pairs, tables) };
}

/** Splink is given the threshold that does best on the answers. */
export function groupWithSplink(table: People, model: SplinkModel): Run {
  const { peer, groupings, ...run } = inSplink('group', [table], model);
  const f1 = greatest((groupings as number[][][]).map((groups) => scoreGroups(groups, table.labels).f1)) as number;
  return { name: peer, ...run, result: `F1 ${f1.toFixed(4)}` };
}
