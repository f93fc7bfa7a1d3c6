import { printTable, type Row } from './table.js';

export interface Target {
  measure: string;
  found: string;
  wanted: string;
  met: boolean;
}

export function reportTargets(targets: Target[]): void {
  printTable('Targets', judgeTargets(targets));
}

/** Returns a row for each target, and makes the process exit non-zero if any was missed. */
export function judgeTargets(targets: Target[]): Row[] {
  if (targets.some((target) => !target.met)) process.exitCode = 1;
  return targets.map(({ measure, found, wanted, met }) => ({
    Measure: measure,
    Found: found,
    Target: wanted,
    Met: met,
  }));
}

export function atLeast(measure: string, found: number, least: number): Target {
  return { measure, found: show(found), wanted: `≥ ${show(least)}`, met: found >= least };
}

export function atMost(measure: string, found: number, most: number): Target {
  return { measure, found: show(found), wanted: `≤ ${show(most)}`, met: found <= most };
}

function show(value: number): string {
  const isTiny = value !== 0 && Math.abs(value) < 1e-3;
  return isTiny ? value.toExponential(1) : value.toLocaleString('en', { maximumFractionDigits: 4 });
}
