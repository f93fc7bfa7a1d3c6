// A process with a core of its own. It runs each case that it is sent into the cache, and answers with a line.
import { range, sum } from 'd3-array';
import { truthTest } from '../jobs/marks.js';
import { loadCore } from '../lib/core.js';
import { type Case, drawTrial, type Trial } from './case.js';
import { calibrationCases } from './cases.js';
import { type Outcome, type RatedPair, saveOutcome } from './outcome.js';

export interface Answer {
  line: string;
  failed?: boolean;
}

const cases = new Map(calibrationCases(process.argv[2]).map((one) => [one.name, one]));
let core = await loadCore();

/** Other processes disturb it less than they do the clock. */
function processorSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

async function timedMatch({ a, b, options }: Trial) {
  const start = processorSeconds();
  let last = { stage: '', at: start };
  let confidenceSeconds = 0;
  const onProgress = ({ stage }: { stage: string }) => {
    if (stage === last.stage) return;
    const at = processorSeconds();
    if (last.stage === 'confidence') confidenceSeconds += at - last.at;
    last = { stage, at };
  };
  const result = await core.match(a, b, { ...options, soft: false, onProgress });
  onProgress({ stage: 'done' });
  return { result, seconds: last.at - start, confidenceSeconds };
}

async function run(one: Case): Promise<Outcome> {
  const trial = await drawTrial(one);
  const { result, ...times } = await timedMatch(trial);
  const { columns, values, pairs: listed, shares } = core.lastFeatures();
  const rows = new Map(range(shares.length).map((row) => [`${listed[2 * row]},${listed[2 * row + 1]}`, row]));
  const [isTrue, isGiven] = [truthTest(trial.truth), new Set(trial.options?.known?.map(String))];
  const pairs = result.pairs.flatMap(({ a, b, confidence }): RatedPair[] => {
    if (isGiven.has(`${a},${b}`)) return [];
    const [row, right] = [rows.get(`${a},${b}`), isTrue({ a, b })];
    if (row === undefined) return [{ right, confidence, share: 0 }];
    const features = Array.from(values.subarray(row * columns, (row + 1) * columns));
    if (!features.every(Number.isFinite)) throw new Error(`A feature is not finite: ${features.join(' ')}`);
    return [{ right, confidence, features, share: shares[row] }];
  });
  const { draw: _, ...label } = one;
  const { reliable, report, plan } = result;
  const warnings = report.warnings.map(({ code }) => code);
  return { ...label, ...times, items: Math.max(plan.rows, plan.cols), pairs, reliable, warnings };
}

async function answer(name: string): Promise<Answer> {
  try {
    const outcome = await run(cases.get(name) as Case);
    saveOutcome(outcome);
    const { pairs, seconds, warnings } = outcome;
    const [right, expected] = [sum(pairs, (pair) => Number(pair.right)), sum(pairs, (pair) => pair.confidence)];
    const score = `${right} of ${pairs.length} right, ${expected.toFixed(1)} expected`;
    return { line: [name, score, `${seconds.toFixed(2)} s`, ...warnings].join(' | ') };
  } catch (error) {
    // A trap may have left the heap corrupt.
    core = await loadCore();
    return { line: `${name} | FAILED: ${error}`, failed: true };
  }
}

process.on('message', async (name: string) => process.send?.(await answer(name)));
process.send?.('ready');
