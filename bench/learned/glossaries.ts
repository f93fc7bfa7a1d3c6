// How many entries a glossary has, and how many of the first hundred are right.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { GlossaryEntry } from 'convex-kernelized-sorting';
import { csvParse } from 'd3-dsv';
import { asStrings, readSets } from '../jobs/read.js';
import { passagesOf } from '../lib/bible.js';
import { type Aligned, loadTranslations } from '../lib/data.js';
import { atLeast } from '../lib/targets.js';
import { type Measured, matchTexts } from './texts.js';

const JUDGED = 100;
const SEED = 1;

const keyOf = ({ a, b }: { a: string; b: string }) => `${a},${b}`.toLowerCase();

/** An entry that has no label counts as wrong, and is printed so that it can be given one. */
function countRight(name: string, entries: GlossaryEntry[]): number {
  const rows = csvParse(readFileSync(new URL(`model-labels/${name}.csv`, import.meta.url), 'utf8'));
  const labels = new Map(rows.map(({ a, b, model_label }) => [keyOf({ a, b }), model_label]));
  const first = entries.slice(0, JUDGED);
  for (const entry of first) if (!labels.has(keyOf(entry))) console.error(`No label in ${name}: ${entry.a},${entry.b}`);
  return first.filter((entry) => labels.get(keyOf(entry)) === 'right').length;
}

function biblePassages(data: string, language: string): Aligned<string> {
  const { a, b } = loadTranslations(join(data, 'bible'), 'en', language);
  return { a: passagesOf(a), b: passagesOf(b) };
}

function gitMessages(data: string): Aligned<string> {
  const { a, b, truth } = readSets(join(data, 'pairs/git-messages-de'), asStrings);
  const [english, german] = [a, b].map((set) => ('documents' in set ? set.documents : []));
  return { a: truth.map(([item]) => english[item]), b: truth.map(([, item]) => german[item]) };
}

export async function glossaryTargets(data: string): Promise<Measured[]> {
  const corpora = [
    { name: 'Bible passages, English and Chinese', texts: biblePassages(data, 'zh') },
    { name: "Git's messages, English and German", texts: gitMessages(data), labels: 'git-messages-de' },
    { name: 'Bible passages, English and Finnish', texts: biblePassages(data, 'fi'), labels: 'bible-fi' },
    {
      name: 'Europarl, English and Finnish',
      texts: loadTranslations(join(data, 'europarl'), 'en', 'fi'),
      labels: 'europarl-fi',
    },
  ];
  const measured: Measured[] = [];
  for (const { name, texts, labels } of corpora) {
    const { right, learn } = await matchTexts(texts, SEED);
    const entries = await learn();
    const judged = labels === undefined ? undefined : countRight(labels, entries);
    measured.push({
      cells: {
        Sets: name,
        Items: texts.a.length,
        'Pairs right': right,
        Entries: entries.length,
        'Right of the first 100': judged ?? 'not judged',
        'Of the 100, spelt the same': entries.slice(0, JUDGED).filter(({ a, b }) => a.toLowerCase() === b.toLowerCase())
          .length,
      },
      target: judged === undefined ? atLeast('entries', entries.length, 1000) : atLeast('right', judged, 90),
    });
  }
  return measured;
}
