// Every case: those of the other benchmarks and the hard ones, which are only reported, and those to fit on.
import { type Corpora, openCorpora } from '../accuracy/corpora.js';
import { overlappingPassages } from '../accuracy/overlap.js';
import type { Puzzle } from '../accuracy/puzzle.js';
import { accuracyRows } from '../accuracy/rows.js';
import type { IndexPair } from '../jobs/job.js';
import { ENTRIES } from '../jobs/list.js';
import type { Case, Trial } from './case.js';
import { oneOf } from './chance.js';
import { fittingCases } from './fitting-cases.js';
import { hardCases } from './hard-cases.js';

/** These repeat the rows for Finnish and German. */
const SKIPPED = /^Europarl, (?!Finnish|German)/;

function trialOf({ a, b, origins, known }: Puzzle, hints: boolean): Trial {
  const truth = origins.flatMap((origin, item): IndexPair[] => (origin < 0 ? [] : [[origin, item]]));
  return { a: a.set, b: b.set, truth, options: { hints, known } };
}

function accuracyCases(corpora: Corpora): Case[] {
  const rows = accuracyRows(corpora).filter(({ name }) => !SKIPPED.test(name));
  return rows.map(({ name, group, continuous, headline = ['plain'], draw }) => ({
    name,
    set: name,
    family: continuous ? 'cells' : 'accuracy',
    reported: true,
    unrelated: group === 'unrelated',
    draw: async (random) => trialOf(oneOf(await draw(random), random), headline[0] === 'hints'),
  }));
}

function jobCases(data: string, corpora: Corpora): Case[] {
  const job = (name: string, draw: Case['draw']): Case => ({ name, set: name, family: 'jobs', reported: true, draw });
  return [
    ...ENTRIES.map(({ name, options, draw }) => job(name, (random) => ({ ...draw(data, random), options }))),
    job('passages, 1,600 with 70% shared', (random) => trialOf(overlappingPassages(corpora, random), true)),
  ];
}

/** The slowest come first, so that the processes end together. */
export function calibrationCases(data: string): Case[] {
  const corpora = openCorpora(data);
  return [...jobCases(data, corpora), ...accuracyCases(corpora), ...hardCases(corpora), ...fittingCases(corpora)];
}
