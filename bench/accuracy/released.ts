// The released commit's runs of the same puzzles, and the table that compares them with the working tree's.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serialize } from 'node:v8';
import { loadReleased, RELEASED_COMMIT, RELEASED_FOLDER } from '../lib/released.js';
import { printTable } from '../lib/table.js';
import { atMost, type Target } from '../lib/targets.js';
import { type Case, MOST_LOSS, qualityOf, scoreOf } from './case.js';
import { percent, shown } from './measures.js';
import { type Solver, solverOf } from './solve.js';

/** The release never changes, so each run is kept on disk under a hash of its puzzle and of the code that marks it. */
export async function releasedSolver(): Promise<Solver> {
  const solve = solverOf((await loadReleased()).match);
  const folder = join(RELEASED_FOLDER, 'runs');
  mkdirSync(folder, { recursive: true });
  const marking = ['./solve.ts', '../lib/foscttm.ts'].map((path) => readFileSync(new URL(path, import.meta.url)));
  return async (task) => {
    const hash = createHash('sha256').update(serialize([task, marking]));
    const path = join(folder, `${hash.digest('hex')}.json`);
    if (!existsSync(path)) writeFileSync(path, JSON.stringify(await solve(task)));
    return JSON.parse(readFileSync(path, 'utf8'));
  };
}

/** Returns the count of the cases that are worse, and then each of them. */
export function compareWithReleased(cases: Case[], released: Case[]): Target[] {
  const rows = cases.map((now, index) => {
    const before = released[index];
    const gain = qualityOf(now) - qualityOf(before);
    return {
      Case: now.name,
      Released: scoreOf(before),
      Now: scoreOf(now),
      Gain: percent(gain),
      'Reliable, released': shown('reliable', before.runs),
      'Reliable, now': shown('reliable', now.runs),
      Flag: gain >= -MOST_LOSS ? '' : 'WORSE',
    };
  });
  printTable(`Beside the released commit, ${RELEASED_COMMIT}`, rows);
  const worse = rows.filter((row) => row.Flag);
  return [
    atMost(`Cases over 1% worse than the first release, of ${rows.length}`, worse.length, 0),
    ...worse.map((row) => ({ measure: row.Case, found: row.Now, wanted: row.Released, met: false })),
  ];
}
