// The paper's experiments, which docs/paper.md describes. Progress goes to standard error, and Markdown to standard output.
import { join } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { dataFolder } from './lib/data.js';
import { writeSection } from './lib/docs.js';
import { europarl } from './paper/europarl.js';
import type { Experiment } from './paper/experiment.js';
import { halves } from './paper/halves.js';
import { layouts } from './paper/layout.js';
import { softMatrix } from './paper/soft.js';

/** Quickest first. */
const PARTS: Record<string, { corpus: string; run: Experiment }> = {
  soft: { corpus: 'images-320', run: softMatrix },
  layout: { corpus: 'images-320', run: layouts },
  halves: { corpus: 'images-320', run: halves },
  europarl: { corpus: 'europarl', run: europarl },
};

function readRuns(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It must be a positive integer.');
  return Number(text);
}

const command = new Command('npm run bench:paper --')
  .argument('<data folder>', 'holds images-320 and europarl')
  .addOption(new Option('--only <part>', 'run one experiment').choices(Object.keys(PARTS)))
  .option('--runs <count>', 'runs of each method', readRuns, 10)
  .option('--write', 'put the tables into docs/paper.md')
  .showHelpAfterError()
  .parse();
const { only, runs, write } = command.opts<{ only?: string; runs: number; write?: boolean }>();

const parts = only === undefined ? Object.values(PARTS) : [PARTS[only]];
const data = dataFolder(command.args[0], [...new Set(parts.map((part) => part.corpus))]);
for (const { corpus, run } of parts) {
  for await (const section of run(join(data, corpus), runs)) {
    console.log(`\n## ${section.title}\n\n${section.markdown}`);
    if (write) writeSection('paper.md', section.marker, section.markdown);
  }
}
