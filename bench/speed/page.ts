// Where the results go: standard output, and docs/speed.md.
import { availableParallelism, cpus, totalmem } from 'node:os';
import { writeSection } from '../lib/docs.js';
import { formatTable, type Row } from '../lib/table.js';
import { judgeTargets, type Target } from '../lib/targets.js';
import type { Kernels } from './kernels.js';
import type { Measured } from './measure.js';

interface Bench {
  data: string;
  /** The size of the largest sets. */
  items: number;
  kernels: Kernels;
}

interface Findings {
  rows: Row[];
  targets: Target[];
}

export type Part = (bench: Bench) => Promise<Findings>;

/** Three significant digits are more than a timing can vouch for. */
export const rounded = (value: number) => Number(value.toPrecision(3));

export function costCells({ seconds, peakBytes }: Measured): Row {
  return { Seconds: rounded(seconds), 'Peak MB': Math.round(peakBytes / 1e6) };
}

export function describeStages(stages: Record<string, number>): string {
  return Object.entries(stages)
    .map(([stage, seconds]) => `${stage} ${seconds.toFixed(3)}`)
    .join(', ');
}

export function publish(name: string, { rows, targets }: Findings, write: boolean): void {
  const hardware = `${cpus()[0].model.trim()}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GB`;
  const footnote = `Measured on ${hardware}, Node ${process.versions.node}.`;
  const tables = [rows, judgeTargets(targets)].filter((table) => table.length > 0);
  const markdown = [...tables.map(formatTable), footnote].join('\n\n');
  console.log(`\n## ${name}\n\n${markdown}`);
  if (write) writeSection('speed.md', name, markdown);
}
