// The JavaScript side of one measurement: the task's name is the argument, with JSON on standard input and output.
import { readFileSync } from 'node:fs';
import { json } from 'node:stream/consumers';
import { setTimeout as wait } from 'node:timers/promises';
import { assign, type MatchOptions, match, type ObjectSet } from 'convex-kernelized-sorting';
import { range, sort, sum } from 'd3-array';
import { munkres } from 'munkres';
import { countCorrect } from '../lib/score.js';
import type { Puzzle } from '../lib/shuffle.js';
import type { KernelFiles } from './kernels.js';
import { peakBytes } from './measure.js';
import { plantedVectors } from './planted.js';

/** Large enough to run the code that large sets use. */
const WARM_UP_ITEMS = 1_500;
const IDLE_WINDOW_MS = 10;

type Input = { kernels: KernelFiles } | { documents: Puzzle<string> } | { planted: number };

function readSquare<T extends Float32Array | Float64Array>(path: string, ArrayType: new (buffer: ArrayBuffer) => T) {
  const data = new ArrayType(readFileSync(path).buffer as ArrayBuffer);
  const size = Math.sqrt(data.length);
  return { rows: size, cols: size, data };
}

function readInput(input: Input): { sets: ObjectSet[]; origins: number[] } {
  const wrap = <T>({ a, b, origins }: { a: T; b: T; origins: number[] }, toSet: (side: T) => ObjectSet) => ({
    sets: [a, b].map(toSet),
    origins,
  });
  if ('kernels' in input) return wrap(input.kernels, (path) => ({ kernel: readSquare(path, Float32Array) }));
  if ('documents' in input) return wrap(input.documents, (documents) => ({ documents }));
  return wrap(plantedVectors(input.planted), (vectors) => ({ vectors }));
}

/** The run of median time, after half as many again that are thrown away. */
async function medianRun<T extends object>(runs: number, work: () => T | Promise<T>): Promise<T & { seconds: number }> {
  const timed = [];
  for (let run = -Math.floor(runs / 2); run < runs; run++) {
    const start = performance.now();
    const outcome = await work();
    if (run >= 0) timed.push({ ...outcome, seconds: (performance.now() - start) / 1000 });
  }
  return sort(timed, (run) => run.seconds)[Math.floor(runs / 2)];
}

async function matchByStage({ sets: [a, b], origins }: ReturnType<typeof readInput>, options: MatchOptions) {
  const stages: Record<string, number> = {};
  let [current, since] = ['copying', performance.now()];
  const onProgress = ({ stage }: { stage: string }) => {
    const now = performance.now();
    stages[current] = (stages[current] ?? 0) + (now - since) / 1000;
    [current, since] = [stage, now];
  };
  const result = await match(a, b, { ...options, onProgress });
  return { stages, correct: countCorrect(result, origins), report: result.report };
}

/** Resolves with the start of the first window in which the process uses under a quarter of a core. */
async function whenIdle(): Promise<number> {
  for (;;) {
    const [start, usage] = [performance.now(), process.cpuUsage()];
    await wait(IDLE_WINDOW_MS);
    if (sum(Object.values(process.cpuUsage(usage))) / 1000 < IDLE_WINDOW_MS / 4) return start;
  }
}

const tasks = {
  async match({ input, options, runs }: { input: Input; options: MatchOptions; runs: number }) {
    const puzzle = readInput(input);
    if (runs === 1) await matchByStage(readInput({ planted: WARM_UP_ITEMS }), options);
    return medianRun(runs, () => matchByStage(puzzle, options));
  },

  assign({ path, runs }: { path: string; runs: number }) {
    const costs = readSquare(path, Float64Array);
    return medianRun(runs, async () => ({ cost: (await assign(costs)).cost }));
  },

  munkres({ path, runs }: { path: string; runs: number }) {
    const { rows, data } = readSquare(path, Float64Array);
    const costs = range(rows).map((row) => data.subarray(row * rows, (row + 1) * rows));
    return medianRun(runs, () => ({ cost: sum(munkres(costs), ([row, col]) => costs[row][col]) }));
  },

  async abort({ items, delay }: { items: number; delay: number }) {
    const [a, b] = readInput({ planted: items }).sets;
    const stop = new AbortController();
    const call = match(a, b, { signal: stop.signal }).catch((error) => error);
    await wait(delay);
    const start = performance.now();
    stop.abort();
    if ((await call) !== stop.signal.reason) throw new Error('The match ended before the abort.');
    return { rejected: performance.now() - start, stopped: (await whenIdle()) - start };
  },
};

export type Tasks = typeof tasks;

const outcome = await tasks[process.argv[2] as keyof Tasks]((await json(process.stdin)) as never);
console.log(JSON.stringify({ ...outcome, peakBytes: peakBytes('self') }));
