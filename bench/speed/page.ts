// Where the results go: standard output, and docs/speed.md.
import { writeSection } from '../lib/docs.js';
import { describeMachine } from '../lib/machine.js';
import { formatTable, type Row } from '../lib/table.js';
import { atMost, judgeTargets, type Target } from '../lib/targets.js';
import type { Bench } from './bench.js';
import type { Measured } from './measure.js';

interface Findings {
  rows: Row[];
  targets: Target[];
  note?: string;
}

interface Solved extends Measured {
  items: number;
  correct: number;
  runs: number;
}

export type Part = (bench: Bench) => Promise<Findings>;

/** Three significant digits are more than a timing can vouch for. */
export const rounded = (value: number) => Number(value.toPrecision(3));

export function costCells({ seconds, peakBytes }: Measured): Row {
  return { Seconds: rounded(seconds), 'Peak MB': Math.round(peakBytes / 1e6) };
}

export function runCells(run: Solved): Row {
  return { Items: run.items, Correct: run.correct, Runs: run.runs, ...costCells(run) };
}

export function matchCells(run: Solved & { stages: Record<string, number> }): Row {
  return { ...runCells(run), 'Seconds by stage': describeStages(run.stages) };
}

export const peakTarget = ({ peakBytes }: Measured, mostGigabytes: number) =>
  atMost('Peak GB', rounded(peakBytes / 1e9), mostGigabytes);

export const growthExponent = (small: Solved, large: Solved) =>
  rounded(Math.log(large.seconds / small.seconds) / Math.log(large.items / small.items));

export function describeStages(stages: Record<string, number>): string {
  return Object.entries(stages)
    .map(([stage, seconds]) => `${stage} ${seconds.toFixed(3)}`)
    .join(', ');
}

/** The page leaves out the seconds by stage, and names the machine once. */
export function publish(name: string, { rows, targets, note }: Findings, write: boolean): void {
  const describe = (shown: Row[]) => {
    const tables = [shown, judgeTargets(targets)].filter((table) => table.length > 0);
    return [...tables.map(formatTable), note].filter(Boolean).join('\n\n');
  };
  console.log(`\n## ${name}\n\n${describe(rows)}`);
  if (!write) return;
  writeSection('speed.md', name, describe(rows.map(({ 'Seconds by stage': _, ...cells }) => cells)));
  writeSection('speed.md', 'machine', describeMachine());
}
