// Speed and memory beside the peers, which docs/speed.md describes. Each part prints its Markdown as it ends.
import { Command, Option } from 'commander';
import { pattern, positiveInteger } from './lib/arguments.js';
import { dataFolder } from './lib/data.js';
import { assignment } from './speed/assign.js';
import { openBench, type Settings } from './speed/bench.js';
import { certified } from './speed/certified.js';
import { abort, documents, inChromium, isotropic, vectors } from './speed/large.js';
import { overlap } from './speed/overlap.js';
import { type Part, publish } from './speed/page.js';
import { fromKernels, passagesFromText, verses } from './speed/pot.js';
import { reading } from './speed/reading.js';
import { twoThreads } from './speed/threads.js';

const LARGEST = 100_000;

/** Quickest first, so that a run which is cut short keeps most. The last three share POT's runs. */
const PARTS: Record<string, Part> = {
  europarl: fromKernels('europarl', 1, 0.99),
  reading,
  cks: certified,
  assign: assignment,
  abort,
  chromium: inChromium,
  chapters: fromKernels('chapters', 2, 0.99),
  overlap,
  documents,
  vectors,
  isotropic,
  threads: twoThreads,
  'passages-text': passagesFromText,
  'passages-kernels': fromKernels('passages', 5, 1),
  verses,
};

/** The page that these open is served from the working tree. */
const IN_BROWSER = ['abort', 'chromium'];

const command = new Command('npm run bench:speed --')
  .argument('<data folder>', 'holds images-320, europarl and bible')
  .option('--only <regex>', `run the parts that match: ${Object.keys(PARTS).join(', ')}`, pattern, /(?:)/)
  .option('--runs <count>', 'the runs of each large set, ours and POT alike', positiveInteger, 3)
  .option('--items <count>', 'cut the large sets to this size, for a trial', positiveInteger, LARGEST)
  .option('--no-pot', 'leave out POT, and the targets that rest on it')
  .option('--released', 'measure the released commit in place of the working tree', false)
  .addOption(new Option('--write', 'put the tables into docs/speed.md').conflicts(['items', 'pot', 'released']))
  .showHelpAfterError()
  .parse();
const { only, write = false, ...settings } = command.opts<Omit<Settings, 'data'> & { only: RegExp; write?: boolean }>();

const names = Object.keys(PARTS).filter((name) => only.test(name) && !(settings.released && IN_BROWSER.includes(name)));
if (names.length === 0) command.error('No part matches.');
if (settings.items < 100) command.error('--items takes 100 or more.');

const bench = openBench({ ...settings, data: dataFolder(command.args[0], ['images-320', 'europarl', 'bible']) });
for (const name of names) {
  try {
    publish(name, await PARTS[name](bench), write);
  } catch (error) {
    // The other parts may have taken, or be worth, many minutes.
    console.log(`\n## ${name}\n\nFailed: ${(error as Error).message}`);
    process.exitCode = 1;
  }
}
