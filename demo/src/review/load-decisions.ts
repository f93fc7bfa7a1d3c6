import { type PairNames, parsePairs } from 'convex-kernelized-sorting/files';
import { counted } from '../format.ts';
import { columnsOf, namesOf } from '../problem.ts';
import { takeDecisions } from '../workspace/reviewing.ts';
import { problemOf, type ReviewProps } from '../workspace/views.ts';
import { countDecisions } from './decisions.ts';

/** Takes up the decisions in a table of pairs, and resolves to what the user should know of those left out. */
export async function loadDecisions(file: File, { review: { outcome }, update }: ReviewProps): Promise<string[]> {
  const parseBy = (names: PairNames, decisionsOnly: boolean) =>
    parsePairs(file, names, { pairing: outcome.pairing, columns: columnsOf(outcome), decisionsOnly });
  /** The file may have come from the command, or from files that were added in another order. */
  async function parse(decisionsOnly: boolean) {
    const own = await parseBy(namesOf(outcome), decisionsOnly);
    const { a, b } = outcome;
    if (own.unplaced.length === 0 || !(a.fullNames || b.fullNames)) return own;
    const full = await parseBy({ a: a.fullNames ?? a.names, b: b.fullNames ?? b.names }, decisionsOnly);
    return full.unplaced.length < own.unplaced.length ? full : own;
  }
  const recorded = await parse(true);
  const recordsAny = countDecisions(recorded) + recorded.unplaced.length > 0;
  const all = await parse(false);
  if (countDecisions(all) + all.unplaced.length === 0) return [`${file.name} holds no decisions.`];
  const unmarked = countDecisions(all) - countDecisions(recorded);
  const question = `${file.name} lists pairs without a decision. Take all ${counted(unmarked, 'row')} as confirmed?`;
  const takesAll = unmarked <= 0 || confirm(question);
  if (!takesAll && !recordsAny) return [];
  const { known, forbidden, unplaced } = takesAll ? all : recorded;
  update((project) => {
    const problem = problemOf(project.inputs);
    if (problem?.a !== outcome.a || problem.b !== outcome.b) throw new Error('The sets changed meanwhile. Try again.');
    return takeDecisions({ known, forbidden })(project);
  });
  return unplaced.map(({ row, message }) => `Not loaded. Row ${row}: ${message}`);
}
