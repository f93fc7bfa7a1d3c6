// Speed and memory beside the peers, which docs/speed.md describes. Each part prints its Markdown as it ends.
import { Command } from 'commander';
import { dataFolder } from './lib/data.js';
import { assignment } from './speed/assign.js';
import { certified } from './speed/certified.js';
import { openKernels } from './speed/kernels.js';
import { abort, growth, inChromium } from './speed/large.js';
import { type Part, publish } from './speed/page.js';
import { againstPot, twoThreads } from './speed/pot.js';
import { reading } from './speed/reading.js';

const LARGEST = 10_000;

/** Quickest first, so that a run which is cut short keeps most. */
const PARTS: Record<string, Part> = {
  europarl: againstPot('europarl'),
  reading,
  cks: certified,
  assign: assignment,
  abort,
  chapters: againstPot('chapters'),
  growth,
  chromium: inChromium,
  threads: twoThreads,
  passages: againstPot('passages'),
};

const command = new Command('npm run bench:speed --')
  .argument('<data folder>', 'holds images-320, europarl and bible')
  .option('--only <regex>', `run the parts that match: ${Object.keys(PARTS).join(', ')}`, '')
  .option('--items <count>', 'cut the passages and the planted vectors to this size, for a trial', Number, LARGEST)
  .option('--write', 'put the tables into docs/speed.md')
  .showHelpAfterError()
  .parse();
const { only, items, write = false } = command.opts<{ only: string; items: number; write?: boolean }>();

const names = Object.keys(PARTS).filter((name) => new RegExp(only).test(name));
if (names.length === 0) command.error(`No part matches "${only}".`);
if (!Number.isInteger(items) || items < 100 || items > LARGEST) command.error(`--items takes 100 to ${LARGEST}.`);
if (write && items < LARGEST) command.error('--write is for full runs: leave out --items.');

const data = dataFolder(command.args[0], ['images-320', 'europarl', 'bible']);
const bench = { data, items, kernels: openKernels(data, items) };
for (const name of names) publish(name, await PARTS[name](bench), write);
