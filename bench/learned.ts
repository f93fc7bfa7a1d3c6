// How good a learned glossary is, as Markdown. docs/results.md describes the table.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { type GlossaryEntry, glossary, match } from 'convex-kernelized-sorting';
import { csvParse } from 'd3-dsv';
import { passagesOf } from './lib/bible.js';
import { dataFolder, loadTranslations } from './lib/data.js';
import { aligned, type Sets, shuffleSets } from './lib/job.js';
import { generator } from './lib/random.js';
import { readJob } from './lib/read-job.js';
import { rowPrinter } from './lib/table.js';

const FOLDERS = ['bible', 'europarl', 'pairs'];
const JUDGED = 100;

const command = new Command('npm run bench:learned --')
  .argument('<data folder>', `holds ${FOLDERS.join(', ')}`)
  .showHelpAfterError()
  .parse();
const data = dataFolder(command.args[0], FOLDERS);

function finnish(corpus: string, cut = (texts: string[]) => texts): Sets {
  const { a, b } = loadTranslations(join(data, corpus), 'en', 'fi');
  return aligned({ documents: cut(a) }, { documents: cut(b) });
}

const keyOf = ({ a, b }: { a: string; b: string }) => `${a},${b}`.toLowerCase();

function labelsOf(name: string, entries: GlossaryEntry[]): (string | undefined)[] {
  const rows = csvParse(readFileSync(new URL(`learned/model-labels/${name}.csv`, import.meta.url), 'utf8'));
  const labels = new Map(rows.map(({ a, b, model_label }) => [keyOf({ a, b }), model_label]));
  return entries.map((entry) => labels.get(keyOf(entry)));
}

const JOBS = {
  'git-messages-de': await readJob(data, 'git-messages-de'),
  'bible-fi': finnish('bible', passagesOf),
  'europarl-fi': finnish('europarl'),
};

const print = rowPrinter();
for (const [name, sets] of Object.entries(JOBS)) {
  const { a, b } = shuffleSets(sets, generator(1));
  const entries = await glossary(a, b, await match(a, b, { soft: false }));
  const labels = labelsOf(name, entries.slice(0, JUDGED));
  const count = (wanted?: string) => labels.filter((label) => label === wanted).length;
  print({ Sets: name, Entries: entries.length, [`Right of the first ${JUDGED}`]: count('right'), Unlabelled: count() });
}
