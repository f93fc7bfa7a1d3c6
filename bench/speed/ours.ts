// The JavaScript side of one measurement: the task's name is the argument, with JSON on standard input and output.
import { readFileSync } from 'node:fs';
import { json } from 'node:stream/consumers';
import { setTimeout as wait } from 'node:timers/promises';
import type { MatchOptions, ObjectSet } from 'convex-kernelized-sorting';
import { range, sort, sum } from 'd3-array';
import { munkres } from 'munkres';
import { loadPackage } from '../lib/released.js';
import { countCorrect } from '../lib/score.js';
import type { Input } from './inputs.js';
import { peakBytes } from './measure.js';

const IDLE_WINDOW_MS = 10;

const released = process.argv[3] === 'released';
const { assign, match } = await loadPackage(released);

/** Node reads a small file into a pool, of which the file is only a part. */
function readBytes(path: string): ArrayBuffer {
  const { buffer, byteOffset, length } = readFileSync(path);
  return length === buffer.byteLength ? buffer : buffer.slice(byteOffset, byteOffset + length);
}

function readCosts(path: string) {
  const data = new Float64Array(readBytes(path));
  const size = Math.sqrt(data.length);
  return { rows: size, cols: size, data };
}

function readInput({ kind, a, b, origins }: Input): { sets: ObjectSet[]; origins: number[] } {
  const sets = [a, b].map((path): ObjectSet => {
    if (kind === 'documents') return { documents: JSON.parse(readFileSync(path, 'utf8')) };
    const data = new Float32Array(readBytes(path));
    const matrix = { rows: origins.length, cols: data.length / origins.length, data };
    return kind === 'kernel' ? { kernel: matrix } : { vectors: matrix };
  });
  return { sets, origins };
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

async function matchByStage(
  { sets: [a, b], origins }: ReturnType<typeof readInput>,
  { soft, ...options }: MatchOptions,
) {
  const stages: Record<string, number> = {};
  let [current, since] = ['copying', performance.now()];
  const onProgress = ({ stage }: { stage: string }) => {
    const now = performance.now();
    stages[current] = (stages[current] ?? 0) + (now - since) / 1000;
    [current, since] = [stage, now];
  };
  // The released commit has no option `soft`.
  const result = await match(a, b, { ...options, ...(released ? {} : { soft }), onProgress });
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
  match({ input, options, runs }: { input: Input; options: MatchOptions; runs: number }) {
    const puzzle = readInput(input);
    return medianRun(runs, () => matchByStage(puzzle, options));
  },

  async matchOnce({ input, warmUp, options }: { input: Input; warmUp: Input; options: MatchOptions }) {
    await matchByStage(readInput(warmUp), options);
    const puzzle = readInput(input);
    return medianRun(1, () => matchByStage(puzzle, options));
  },

  assign({ path, runs }: { path: string; runs: number }) {
    const costs = readCosts(path);
    return medianRun(runs, async () => ({ cost: (await assign(costs)).cost }));
  },

  munkres({ path, runs }: { path: string; runs: number }) {
    const { rows, data } = readCosts(path);
    const costs = range(rows).map((row) => data.subarray(row * rows, (row + 1) * rows));
    return medianRun(runs, () => ({ cost: sum(munkres(costs), ([row, col]) => costs[row][col]) }));
  },

  async abort({ input, delay }: { input: Input; delay: number }) {
    const [a, b] = readInput(input).sets;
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
