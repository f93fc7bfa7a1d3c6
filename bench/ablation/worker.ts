// A process with a core of its own. For each row that it is sent, it answers with the outcome of each case.
import { type Case, drawsOf, qualityOf, runCase, scoreOf } from '../accuracy/case.js';
import { shareOf } from '../accuracy/measures.js';
import { caseName, type Variant } from '../accuracy/row.js';
import { type Run, solverOf } from '../accuracy/solve.js';
import { loadCore } from '../lib/core.js';
import { memoise } from '../lib/memoise.js';
import type { Match } from '../lib/package.js';
import type { Ablated, Outcome } from './judge.js';
import { ablationRows } from './rows.js';

export interface Request {
  data: string;
  /** Its index in `ablationRows`. */
  row: number;
  variants: Variant[];
  stages: string[];
  seeds: number;
}

/** Halfway from perfect to chance. */
const MOST_FOSCTTM = 0.25;

const rowsOf = memoise(ablationRows);
let core = await loadCore();

function isVerdictSound({ reliable, foscttm, pairs, truePairs }: Run): boolean {
  const mostAreRight = pairs.filter((pair) => pair.right).length > truePairs / 2;
  return reliable === (foscttm === undefined ? mostAreRight : foscttm < MOST_FOSCTTM);
}

async function runWithout(stages: string[], run: (match: Match) => Promise<Case>): Promise<Outcome> {
  // Processor time, which the other processes disturb less than they do the clock.
  let seconds = 0;
  const timedMatch: Match = async (...args) => {
    const before = process.cpuUsage();
    const result = await core.match(...args);
    const { user, system } = process.cpuUsage(before);
    seconds += (user + system) / 1e6;
    return result;
  };
  core.switches.switchOff(stages);
  try {
    const finished = await run(timedMatch);
    return {
      score: scoreOf(finished),
      // Unrelated sets are judged by their verdict alone.
      quality: finished.row.group === 'unrelated' ? 0 : qualityOf(finished),
      reliable: shareOf(finished.runs, (one) => one.reliable),
      sound: shareOf(finished.runs, isVerdictSound),
      seconds,
    };
  } catch (error) {
    // A trap may have left the heap corrupt.
    core = await loadCore();
    return { failure: String(error) };
  }
}

async function ablate({ data, row: index, variants, stages, seeds }: Request): Promise<Ablated[]> {
  const row = rowsOf(data)[index];
  const draws = await drawsOf(row, seeds);
  const cases: Ablated[] = [];
  for (const variant of variants) {
    const run = (match: Match) => runCase(row, variant, draws, solverOf(match));
    const baseline = await runWithout([], run);
    const used = new Set(core.switches.stagesUsed());
    const without: Ablated['without'] = {};
    for (const stage of stages) if (used.has(stage)) without[stage] = await runWithout([stage], run);
    cases.push({ name: caseName(row, variant), dataSet: row.dataSet, baseline, without });
  }
  return cases;
}

process.on('message', async (request: Request) => process.send?.(await ablate(request)));
process.send?.('ready');
