// The files that a review can be exported as.
import { glossary } from 'convex-kernelized-sorting';
import { findFragileCell, formatGlossary, formatPairs, formatTmx } from 'convex-kernelized-sorting/files';
import { columnsOf, namesOf, type Outcome, SIDES } from '../problem.ts';
import { isPair } from '../results/entries.ts';
import { countDecisions } from '../review/decisions.ts';
import type { Languages } from '../workspace/project.ts';
import type { Review } from '../workspace/views.ts';
import { csvText } from './csv.ts';
import type { ExportFile } from './ExportButtons.tsx';
import { candidatesCsv, softCsv } from './soft-file.ts';
import { workbookBlob } from './workbook.ts';

interface PairsFile extends Omit<ExportFile, 'write' | 'note'> {
  note?: (outcome: Outcome) => string | undefined;
  /** Default: always. */
  suits?: (outcome: Outcome) => boolean;
  write: (review: Review, languages: Languages) => Promise<Blob>;
}

const setsOf = ({ a, b }: Outcome) => ({ a: a.set, b: b.set });

/** What the items hold, for the joined table. */
const contentsOf = (outcome: Outcome) => ({ sets: setsOf(outcome), columns: columnsOf(outcome) });

const hasRows = (outcome: Outcome) => SIDES.some((side) => outcome[side].columns || 'records' in outcome[side].set);

export const areDocuments = ({ a, b }: Outcome) => 'documents' in a.set && 'documents' in b.set;

/** The result as the list shows it. A pair that the solver has not rated has no confidence. */
function amended({ outcome, entries }: Review) {
  const pairs = entries
    .filter(isPair)
    .map(({ a, b, status, confidence }) => ({ a, b, confidence: status === 'confirmed' ? 1 : confidence }));
  return { ...outcome.result, pairs };
}

const decisionsIn = ({ decisions }: Review) => (countDecisions(decisions) > 0 ? decisions : undefined);

const pairsCsv = async (review: Review, contents?: ReturnType<typeof contentsOf>) =>
  csvText(await formatPairs(amended(review), namesOf(review.outcome), { ...contents, decisions: decisionsIn(review) }));

function fragileNote({ a, b }: Outcome): string | undefined {
  const name = findFragileCell([...a.names, ...b.names]);
  return (
    name &&
    `A spreadsheet would change names such as “${name}” in a CSV file. To open it in one, export “Pairs as Excel”.`
  );
}

const FILES: PairsFile[] = [
  { label: 'Pairs as CSV', name: 'pairs.csv', note: fragileNote, write: (review) => pairsCsv(review) },
  {
    label: 'Pairs as Excel',
    name: 'pairs.xlsx',
    write(review) {
      const { outcome } = review;
      const options = { ...contentsOf(outcome), decisions: decisionsIn(review) };
      return workbookBlob(
        'pairs',
        { pairs: amended(review).pairs, reliable: outcome.result.reliable },
        namesOf(outcome),
        options,
      );
    },
  },
  {
    label: 'Pairs as JSON',
    name: 'pairs.json',
    async write(review) {
      const options = { format: 'json', decisions: review.decisions } as const;
      return new Blob([await formatPairs(amended(review), namesOf(review.outcome), options)], {
        type: 'application/json',
      });
    },
  },
  {
    label: 'Joined table as CSV',
    name: 'joined.csv',
    note: fragileNote,
    suits: hasRows,
    write: (review) => pairsCsv(review, contentsOf(review.outcome)),
  },
  { label: 'Candidates as CSV', name: 'candidates.csv', write: ({ outcome }) => candidatesCsv(outcome) },
  {
    label: 'Soft matrix as CSV',
    name: 'soft-matrix.csv',
    suits: ({ result }) => result.soft.rows > 0,
    write: ({ outcome }) => softCsv(outcome),
  },
  {
    label: 'Glossary as CSV',
    name: 'glossary.csv',
    suits: (outcome) => SIDES.every((side) => 'documents' in outcome[side].set || 'records' in outcome[side].set),
    async write(review) {
      const entries = await glossary(review.outcome.a.set, review.outcome.b.set, amended(review));
      if (entries.length === 0) throw new Error('Too few pairs are sure to learn any terms from. Confirm some more.');
      return csvText(await formatGlossary(entries));
    },
  },
  {
    label: 'Pairs as TMX',
    name: 'pairs.tmx',
    suits: areDocuments,
    async write(review, { a, b }) {
      const options = {
        sets: setsOf(review.outcome),
        languageA: a.trim() || undefined,
        languageB: b.trim() || undefined,
      };
      // A pair that is neither rated nor confirmed is a doubtful one.
      const pairs = amended(review).pairs.filter(({ confidence }) => confidence !== undefined);
      return new Blob([await formatTmx({ ...review.outcome.result, pairs }, namesOf(review.outcome), options)], {
        type: 'application/xml',
      });
    },
  },
];

export const filesFor = (review: Review, languages: Languages): ExportFile[] =>
  FILES.filter(({ suits }) => suits?.(review.outcome) ?? true).map((file) => ({
    ...file,
    note: () => file.note?.(review.outcome),
    write: () => file.write(review, languages),
  }));
