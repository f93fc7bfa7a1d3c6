// Our side of one measurement: the task's name is the argument, with JSON on standard input and output.
import { readFileSync } from 'node:fs';
import { json } from 'node:stream/consumers';
import type { MatchOptions, ObjectSet } from 'convex-kernelized-sorting';
import * as cks from 'convex-kernelized-sorting';
import { sort } from 'd3-array';
import { peakBytes } from './measure.js';

function square<Data extends Float32Array | Float64Array>(data: Data) {
  const size = Math.sqrt(data.length);
  return { rows: size, cols: size, data };
}

/** A set is stored as JSON, unless it is a kernel. Those are too large for Node to read into its shared pool. */
function readSet(path: string): ObjectSet {
  if (path.endsWith('.json')) return JSON.parse(readFileSync(path, 'utf8'));
  return { kernel: square(new Float32Array(readFileSync(path).buffer)) };
}

/** The run of median time, after half as many again that are thrown away. So a single run starts cold. */
async function medianRun<T extends object>(runs: number, work: () => Promise<T>) {
  const timed = [];
  for (let run = -Math.floor(runs / 2); run < runs; run++) {
    const start = performance.now();
    const outcome = await work();
    if (run >= 0) timed.push({ ...outcome, seconds: (performance.now() - start) / 1000 });
  }
  return { ...sort(timed, (run) => run.seconds)[Math.floor(runs / 2)], peakBytes: peakBytes('self') };
}

const tasks = {
  match({ paths, options, runs }: { paths: string[]; options: MatchOptions; runs: number }) {
    const [a, b] = paths.map(readSet);
    return medianRun(runs, async () => {
      const { pairs, reliable, report } = await cks.match(a, b, options);
      return { pairs, reliable, report };
    });
  },

  group({ path }: { path: string }) {
    const set = readSet(path);
    return medianRun(1, async () => {
      const { groups } = await cks.group(set, { threads: 1 });
      return { groups: groups.map(({ items }) => items) };
    });
  },

  assign({ path, runs }: { path: string; runs: number }) {
    const costs = square(new Float64Array(readFileSync(path).buffer));
    return medianRun(runs, async () => ({ cost: (await cks.assign(costs)).cost }));
  },
};

export type Tasks = typeof tasks;

console.log(JSON.stringify(await tasks[process.argv[2] as keyof Tasks]((await json(process.stdin)) as never)));
