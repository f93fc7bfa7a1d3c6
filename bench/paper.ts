// The paper's experiments, which docs/paper.md describes. Progress goes to standard error, and Markdown to standard output.
import { join } from 'node:path';
import { Command, Option } from 'commander';
import { pattern, positiveInteger } from './lib/arguments.js';
import { dataFolder } from './lib/data.js';
import { europarl } from './paper/europarl.js';
import { halves } from './paper/halves.js';
import { layouts } from './paper/layout.js';
import { softMatrix } from './paper/soft.js';
import type { Settings } from './paper/trials.js';

/** Quickest first. */
const PARTS: Record<string, { corpus: string; run(folder: string, settings: Settings): Promise<void> }> = {
  soft: { corpus: 'images-320', run: softMatrix },
  layout: { corpus: 'images-320', run: layouts },
  halves: { corpus: 'images-320', run: halves },
  europarl: { corpus: 'europarl', run: europarl },
};

const command = new Command('npm run bench:paper --')
  .argument('<data folder>', 'holds images-320 and europarl')
  .addOption(new Option('--only <part>', 'run one experiment').choices(Object.keys(PARTS)))
  .option('--runs <count>', 'runs of each method', positiveInteger, 10)
  .option('--methods <regex>', 'in halves and europarl, run the methods that match', pattern, /(?:)/)
  .showHelpAfterError()
  .parse();
const { only, ...settings } = command.opts<Settings & { only?: string }>();

const parts = only === undefined ? Object.values(PARTS) : [PARTS[only]];
const data = dataFolder(command.args[0], [...new Set(parts.map((part) => part.corpus))]);
for (const { corpus, run } of parts) await run(join(data, corpus), settings);
