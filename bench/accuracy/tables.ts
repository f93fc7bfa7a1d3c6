// The Markdown report. A table with no case to show is left out.
import { printTable, type Row as TableRow } from '../lib/table.js';
import type { Target } from '../lib/targets.js';
import { type Case, MOST_LOSS, qualityOf, scoreOf } from './case.js';
import { atLeast, foundPairs, isRight, percent, shareOf, shown } from './measures.js';

const CALIBRATION_GOALS = [atLeast('precision', 0.97), atLeast('recall', 0.8)];
/** Where each bin of confidence starts. */
const BIN_EDGES = [0, 0.1, 0.3, 0.5, 0.7, 0.9, 0.99];

const isHeadline = ({ row, variant }: Case) => (row.headline ?? ['plain']).includes(variant);
const isScored = ({ row }: Case) => row.group !== 'unrelated' && row.group !== 'other pairings';
const isCalibrated = ({ row }: Case) => row.group === 'documents' || row.group === 'images';

/** The cases whose pairs are counted together for calibration. */
const POOLS: Record<string, (entry: Case) => boolean> = {
  'Documents and images': (entry) => isCalibrated(entry) && isHeadline(entry),
  'With hints': (entry) => isCalibrated(entry) && entry.variant === 'hints',
  'As kernels': (entry) => isCalibrated(entry) && entry.variant === 'kernel',
  'Other pairings': ({ row }) => row.group === 'other pairings',
};

/** Returns the targets that sum it up, and those of single cases that were missed. */
export function printReport(cases: Case[]): Target[] {
  const scored = cases.filter(isScored);
  const hints = compareHints(cases);
  const pools = Object.entries(POOLS)
    .map(([name, holds]) => ({ name, runs: cases.filter(holds).flatMap(({ runs }) => runs) }))
    .filter(({ runs }) => runs.length > 0);

  print('Accuracy', scored.filter(isHeadline).map(accuracyRow));
  print(
    'Hints off and on',
    hints.map(({ cells }) => cells),
  );
  print('Passed as kernels', scored.filter(({ variant }) => variant === 'kernel').map(verdictRow));
  print('Unrelated sets', cases.filter(({ row }) => row.group === 'unrelated').map(unrelatedRow));
  print('Other pairings', cases.filter(POOLS['Other pairings']).map(verdictRow));
  if (pools.length > 0)
    print(
      'Calibration: the share of pairs that are right',
      BIN_EDGES.map((_, bin) => binRow(bin, pools)),
    );

  const calibration = pools
    .filter(({ name }) => name !== 'Other pairings')
    .flatMap(({ name, runs }) => CALIBRATION_GOALS.map((goal) => named(name, goal(runs))));
  const ofCases = cases.flatMap(targetsOf);
  const overall = [allMet('Targets of single cases', ofCases), allMet('Rows where hints cost at most 1%', hints)];
  return [...calibration, ...overall.flat(), ...ofCases.filter(({ met }) => !met)];
}

function print(title: string, rows: TableRow[]): void {
  if (rows.length > 0) printTable(title, rows);
}

const named = (name: string, target: Target): Target => ({ ...target, measure: `${name}: ${target.measure}` });

export const targetsOf = ({ name, targets }: Case): Target[] => targets.map((target) => named(name, target));

function allMet(measure: string, checks: { met: boolean }[]): Target[] {
  const count = checks.filter(({ met }) => met).length;
  return checks.length > 0
    ? [{ measure, found: `${count}`, wanted: `${checks.length}`, met: count === checks.length }]
    : [];
}

function accuracyRow(entry: Case): TableRow {
  const { name, runs, targets } = entry;
  return {
    Case: name,
    Runs: runs.length,
    Right: scoreOf(entry),
    Target: targets.map(({ measure, found, wanted }) => `${measure}: ${found} (${wanted})`).join('; '),
    Met: targets.length > 0 ? targets.every(({ met }) => met) : '',
  };
}

function verdictRow(entry: Case): TableRow {
  const { name, runs } = entry;
  return {
    Case: name,
    Right: scoreOf(entry),
    Reliable: shown('reliable', runs),
    'Pairs at 0.9 or more': shown('confident', runs),
    'Right among those': shown('precision', runs),
  };
}

function unrelatedRow({ name, runs, targets }: Case): TableRow {
  return {
    Case: name,
    Reliable: shown('reliable', runs),
    Warned: shown('warned', runs),
    'Pairs at 0.9 or more': shown('confident', runs),
    Met: targets.every(({ met }) => met),
  };
}

/** For each row that was run both ways. The cost is in points of the share found, or of FOSCTTM. */
function compareHints(cases: Case[]): { cells: TableRow; met: boolean }[] {
  return cases.flatMap((off) => {
    const on = cases.find(({ row, variant }) => row === off.row && variant === 'hints');
    if (off.variant !== 'plain' || off.row.group === 'unrelated' || on === undefined) return [];
    const gain = qualityOf(on) - qualityOf(off);
    const met = gain >= -MOST_LOSS;
    const cells = { Case: off.name, Off: scoreOf(off), On: scoreOf(on), Gain: percent(gain) };
    return { cells: { ...cells, 'Hints used': shown('hintsUsed', on.runs), Met: met }, met };
  });
}

function binRow(bin: number, pools: Pick<Case, 'name' | 'runs'>[]): TableRow {
  const [low, high = Infinity] = BIN_EDGES.slice(bin);
  const cells = pools.map(({ name, runs }) => {
    const pairs = foundPairs(runs).filter(({ confidence }) => confidence >= low && confidence < high);
    return [
      name,
      pairs.length > 0 ? `${percent(shareOf(pairs, isRight))} of ${pairs.length.toLocaleString('en')}` : '–',
    ];
  });
  return { Confidence: `${low} to ${Math.min(high, 1)}`, ...Object.fromEntries(cells) };
}
