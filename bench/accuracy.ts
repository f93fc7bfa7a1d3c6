// Right pairs and honest confidences on real jobs, as Markdown. docs/results.md describes the tables.

import { Command } from 'commander';
import { type MatchOptions, match } from 'convex-kernelized-sorting';
import { GROUP_JOBS, measureGroups } from './accuracy/groups.js';
import { JOBS, type Job } from './accuracy/jobs.js';
import { markPairs } from './accuracy/marks.js';
import { pattern } from './lib/arguments.js';
import { dataFolder } from './lib/data.js';
import { type Sets, shuffleSets } from './lib/job.js';
import { generator } from './lib/random.js';
import { printJobs, type Row } from './lib/table.js';
import { runPython } from './speed/measure.js';

const FOLDERS = ['pairs', 'groups', 'scenes', 'images-320', 'europarl', 'bible'];

const command = new Command('npm run bench:accuracy --')
  .argument('<data folder>', `holds ${FOLDERS.join(', ')}`)
  .option('--only <regex>', 'run the jobs that match', pattern, /(?:)/)
  .option('--no-peers', 'run no Python')
  .option('--invariance', 'repeat each match shuffled and with the sets swapped, and fail if the verdict changes')
  .showHelpAfterError()
  .parse();
const { only, peers, invariance } = command.opts<{ only: RegExp; peers: boolean; invariance?: boolean }>();
const data = dataFolder(command.args[0], FOLDERS);
if (![JOBS, GROUP_JOBS].flatMap(Object.keys).some((name) => only.test(name))) command.error('No job matches.');

const solve = ({ a, b }: Sets, options?: MatchOptions) => match(a, b, { soft: false, ...options });

async function verdictChanges(sets: Sets, options: Job['options'], reliable: boolean): Promise<string> {
  const pairing = options?.pairing && 'one-to-many';
  const verdicts = {
    shuffled: (await solve(shuffleSets(sets, generator(2)), options)).reliable,
    swapped: (await solve({ ...sets, a: sets.b, b: sets.a }, { ...options, pairing })).reliable,
  };
  const changed = Object.entries(verdicts).filter(([, verdict]) => verdict !== reliable);
  if (changed.length > 0) process.exitCode = 1;
  return changed.map(([change]) => change).join(', ') || 'no';
}

function bestPeer(sets: Sets, { peers = [] }: Job): Row {
  const script = new URL('accuracy/peers.py', import.meta.url);
  const outcomes = peers.map(({ task, ...settings }) => runPython(script, task, { job: sets, ...settings }));
  const [best] = outcomes.sort((first, second) => second.right - first.right);
  if (best === undefined) return { Peer: '' };
  console.error(`${best.peer} did best with: ${best.setting}`);
  return { Peer: `${best.peer}: ${best.right.toLocaleString('en')}` };
}

async function measureMatch(job: Job): Promise<Row> {
  const sets = shuffleSets(await job.draw(data, generator(0)), generator(1));
  const { pairs, reliable } = await solve(sets, job.options);
  return {
    ...markPairs(pairs, sets.truth),
    Reliable: reliable,
    ...(invariance && { 'Verdict changes': await verdictChanges(sets, job.options, reliable) }),
    ...(peers && bestPeer(sets, job)),
  };
}

await printJobs(JOBS, only, async (job, name) => ({ Job: name, ...(await measureMatch(job)) }));
await printJobs(GROUP_JOBS, only, async (draw, name) => ({
  Job: name,
  ...(await measureGroups(await draw(data, generator(0)), generator(1), peers)),
}));
