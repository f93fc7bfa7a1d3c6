// The report's tables.
import { percent } from '../accuracy/measures.js';
import type { Row } from '../lib/table.js';
import { judgeTargets } from '../lib/targets.js';
import { leftOutTargets, relatedRuns, reportedTargets, timeTargets, unrelatedRuns } from './goals.js';
import { type Measures, measureBy } from './measures.js';
import type { Outcome } from './outcome.js';

export interface Table {
  /** Its place in docs/calibration.md, if it has one. */
  marker?: string;
  title: string;
  rows: Row[];
}

const count = (value: number) => Math.round(value).toLocaleString('en');

const reliableCell = ({ reliable, runs }: Measures) =>
  runs === 1 ? reliable === 1 : `${Math.round(reliable * runs)} of ${runs}`;

function relatedRow([name, found]: [string, Measures]): Row {
  return {
    Set: name,
    Right: `${count(found.right)} of ${count(found.pairs)}`,
    'Sum of confidences': count(found.expected),
    'Right at 0.9': found.sure > 0 ? `${percent(found.precision)} of ${count(found.sure)}` : '–',
    'Right under 0.1': percent(found.rightInDoubt),
    'Calibration error': found.error.toFixed(3),
    Reliable: reliableCell(found),
    'Share of time': percent(found.timeShare),
  };
}

function unrelatedRows(outcomes: Outcome[]): Row[] {
  return measureBy('set', unrelatedRuns(outcomes)).map(([name, found]) => ({
    Kind: name,
    Reliable: reliableCell(found),
    'Pairs at 0.9': `${count(found.sure)} of ${count(found.pairs)}`,
    'Mean confidence': (found.expected / found.pairs).toFixed(3),
  }));
}

const relatedRows = (outcomes: Outcome[]) => measureBy('set', relatedRuns(outcomes)).map(relatedRow);

/** `all` is every run, for the timing. A table with no row is left out. */
export function tablesOf(reported: Outcome[], leftOut: Outcome[], all: Outcome[]): Table[] {
  const tables: Table[] = [
    { title: 'Reported sets', rows: relatedRows(reported) },
    { title: 'Reported sets, unrelated', rows: unrelatedRows(reported) },
    { title: 'Each family left out', rows: relatedRows(leftOut) },
    { title: 'Each family left out, unrelated', rows: unrelatedRows(leftOut) },
    {
      marker: 'reported-targets',
      title: 'Targets: reported sets',
      rows: judgeTargets([...reportedTargets(reported), ...timeTargets(all)]),
    },
    { marker: 'left-out-targets', title: 'Targets: each family left out', rows: judgeTargets(leftOutTargets(leftOut)) },
  ];
  return tables.filter(({ rows }) => rows.length > 0);
}
