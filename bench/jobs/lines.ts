// The lines of the two tables. Each is measured only when it is run.
import { mean, median, range } from 'd3-array';
import type { Match } from '../lib/package.js';
import type { Row } from '../lib/table.js';
import { atLeast, atMost, type Target } from '../lib/targets.js';
import { runNode } from '../speed/measure.js';
import type { Job } from './job.js';
import type { Request } from './large.js';
import { drawJobs, ENTRIES, type Entry } from './list.js';
import { type Solved, solveJob } from './ours.js';
import { runPeer } from './peers.js';

export interface Context {
  data: string;
  match: Match;
  peers: boolean;
  /** The most items in a generated set. */
  items: number;
}

export interface Line {
  name: string;
  run(context: Context): Promise<{ cells: Row; targets: Target[] }>;
}

export const LARGEST = { records: 100_000, graph: 20_000 };
const MOST = { timesBaseline: 3, growth: 1.3, gigabytes: { records: 2, graph: 1 } };
const TIMED = { jobs: ['abt-buy', 'amazon-google'], runs: 3 };
const GROWTH_STEP = 10;

const round = (value: number, digits: number) => Number(value.toFixed(digits));

async function solveAll(match: Match, jobs: Job[]): Promise<Solved[]> {
  const runs = [];
  for (const job of jobs) runs.push(await solveJob(match, job));
  return runs;
}

function accuracyLine(entry: Entry): Line {
  const { name, targets } = entry;
  const run: Line['run'] = async ({ data, match, peers }) => {
    const jobs = drawJobs(entry, data);
    const runs = await solveAll(match, jobs);
    const average = (key: Exclude<keyof Solved, 'reliable'>) => mean(runs, (one) => one[key]) ?? Number.NaN;
    const others = peers ? entry.peers.map((peer) => runPeer(peer, jobs)) : [];
    return {
      cells: {
        'True pairs': average('truePairs'),
        Right: round(average('right'), 1),
        F1: round(average('f1'), 3),
        Reliable: runs.length > 1 ? `${runs.filter((one) => one.reliable).length} of ${runs.length}` : runs[0].reliable,
        Overlap: round(average('overlap'), 0),
        Seconds: round(average('seconds'), 2),
        'Right for the peers': others.map(({ peer, right }) => `${right.toLocaleString('en')}: ${peer}`).join('; '),
      },
      targets: [
        ...(targets.right ? [atLeast('right', average('right'), targets.right)] : []),
        ...(targets.f1 ? [atLeast('F1', average('f1'), targets.f1)] : []),
      ],
    };
  };
  return { name, run };
}

function speedCells({ right, seconds }: Solved, rest: Row): Row {
  return { Right: right, Seconds: round(seconds, 2), 'Compared with': '', 'Peak GB': '', ...rest };
}

function timedLine(entry: Entry): Line {
  const run: Line['run'] = async ({ data, match, peers }) => {
    const [job] = drawJobs(entry, data);
    const runs = await solveAll(
      match,
      range(TIMED.runs).map(() => job),
    );
    const ours = { ...runs[0], seconds: median(runs, (one) => one.seconds) as number };
    if (!peers) return { cells: speedCells(ours, {}), targets: [] };
    const theirs = runPeer({ task: 'baseline', timedRuns: TIMED.runs }, [job]).seconds as number;
    const ratio = ours.seconds / theirs;
    return {
      cells: speedCells(ours, { 'Compared with': `baseline ${theirs.toFixed(2)} s: ${ratio.toFixed(1)}×` }),
      targets: [atMost('ratio', ratio, MOST.timesBaseline)],
    };
  };
  return { name: `time of ${entry.name}`, run };
}

function largeLine(kind: Request['kind']): Line {
  const measure = (items: number): Solved & { peakBytes: number } =>
    runNode(new URL('large.ts', import.meta.url), [], { kind, items } satisfies Request);
  const run: Line['run'] = async (context) => {
    const items = Math.min(context.items, LARGEST[kind]);
    const large = measure(items);
    const gigabytes = large.peakBytes / 1e9;
    const cells = speedCells(large, { 'Peak GB': round(gigabytes, 2) });
    const targets = [atMost('GB', gigabytes, MOST.gigabytes[kind])];
    if (kind === 'records') {
      const fewer = Math.round(items / GROWTH_STEP);
      const { seconds } = measure(fewer);
      const growth = Math.log(large.seconds / seconds) / Math.log(items / fewer);
      cells['Compared with'] = `${fewer.toLocaleString('en')} in ${seconds.toFixed(2)} s: m^${growth.toFixed(2)}`;
      targets.push(atMost('exponent', growth, MOST.growth));
    }
    return { cells, targets };
  };
  return { name: `generated ${kind}, ${LARGEST[kind].toLocaleString('en')}`, run };
}

/** By the name of their marker in docs/jobs.md. */
export const TABLES: Record<string, Line[]> = {
  accuracy: ENTRIES.map(accuracyLine),
  speed: [
    ...ENTRIES.filter(({ name }) => TIMED.jobs.includes(name)).map(timedLine),
    largeLine('records'),
    largeLine('graph'),
  ],
};
