// English proceedings of the European Parliament matched with their translations.
import { sum } from 'd3-array';
import { type Aligned, EUROPARL_LANGUAGES, loadTranslations } from '../lib/data.js';
import { printTable, type Row } from '../lib/table.js';
import {
  correctPairs,
  GENERAL_METHODS,
  type Method,
  meanAndBest,
  repeat,
  runsOnSameItems,
  type Settings,
  type Summary,
} from './trials.js';

interface Features {
  terms: 'words' | 'auto';
  title: string;
  methods: Method[];
}

/** 'length' reads no terms, so it stands in one table. */
const FEATURES: Features[] = [
  { terms: 'words', title: 'Europarl, with plain TF-IDF', methods: [...GENERAL_METHODS, 'length'] },
  { terms: 'auto', title: "Europarl, with the package's text features", methods: GENERAL_METHODS },
];

interface Outcome {
  language: string;
  documents: number;
  /** In the order of the features' methods. */
  summaries: Summary[];
}

export async function europarl(folder: string, { runs, methods }: Settings): Promise<void> {
  for (const all of FEATURES) {
    const features = { ...all, methods: all.methods.filter((method) => methods.test(method)) };
    const outcomes: Outcome[] = [];
    for (const [code, language] of Object.entries(EUROPARL_LANGUAGES)) {
      outcomes.push(await matchLanguage(language, loadTranslations(folder, 'en', code), features, runs));
    }
    printTable(features.title, toRows(outcomes, features.methods));
  }
}

async function matchLanguage(
  language: string,
  sides: Aligned<string>,
  { terms, methods }: Features,
  runs: number,
): Promise<Outcome> {
  const summaries: Summary[] = [];
  for (const method of methods) {
    const toSet = (documents: string[]) => (method === 'length' ? { documents } : { documents, terms });
    const label = `${language}, terms '${terms}', ${method}`;
    summaries.push(
      await repeat(label, runsOnSameItems(method, runs), (run) => correctPairs(sides, toSet, method, run)),
    );
  }
  return { language, documents: sides.a.length, summaries };
}

/** The last row is in shares, which can be set beside those of the paper's larger sets. */
function toRows(outcomes: Outcome[], methods: Method[]): Row[] {
  const cells = (cell: (index: number) => string) => Object.fromEntries(methods.map((method, k) => [method, cell(k)]));
  const total = sum(outcomes, ({ documents }) => documents);
  const share = (k: number, measure: 'mean' | 'best') =>
    `${Math.round((100 * sum(outcomes, ({ summaries }) => summaries[k][measure])) / total)}%`;
  const shares = (k: number) => share(k, 'mean') + (outcomes[0].summaries[k].runs > 1 ? ` (${share(k, 'best')})` : '');
  return [
    ...outcomes.map(({ language, documents, summaries }) => ({
      Language: language,
      Documents: documents,
      ...cells((k) => meanAndBest(summaries[k])),
    })),
    { Language: 'All', Documents: total, ...cells(shares) },
  ];
}
