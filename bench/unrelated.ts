// How often sets that share nothing are called reliable, as Markdown. Each draw at fault goes to standard error.
import { Command } from 'commander';
import { match } from 'convex-kernelized-sorting';
import { range, sum } from 'd3-array';
import { SURE } from './accuracy/marks.js';
import { pattern } from './lib/arguments.js';
import { dataFolder } from './lib/data.js';
import { generator } from './lib/random.js';
import { rowPrinter } from './lib/table.js';
import { FAMILIES } from './unrelated/families.js';

const FOLDERS = ['pairs', 'bible', 'photos'];
const SMALL_SIZES = [20, 25, 30, 40, 50, 70, 100];
const SMALL_DRAWS = 42;

const command = new Command('npm run bench:unrelated --')
  .argument('<data folder>', `holds ${FOLDERS.join(', ')}`)
  .option('--only <regex>', `run the families that match: ${Object.keys(FAMILIES).join('; ')}`, pattern, /(?:)/)
  .showHelpAfterError()
  .parse();
const data = dataFolder(command.args[0], FOLDERS);
const chosen = Object.entries(FAMILIES).filter(([name]) => command.opts<{ only: RegExp }>().only.test(name));
if (chosen.length === 0) command.error('No family matches.');

type Outcome = { size: number; reliable: boolean; sure: number };

const print = rowPrinter();
function printFamily(name: string, outcomes: Outcome[]): void {
  print({
    Sets: name,
    Draws: outcomes.length,
    Largest: Math.max(...outcomes.map(({ size }) => size)),
    'Called reliable': outcomes.filter(({ reliable }) => reliable).length,
    'Sure pairs in the others': sum(outcomes, ({ reliable, sure }) => (reliable ? 0 : sure)),
  });
}

const all: Outcome[] = [];
for (const [name, { open, large }] of chosen) {
  const draw = await open(data);
  const sizes = [...range(SMALL_DRAWS).map((k) => SMALL_SIZES[k % SMALL_SIZES.length]), ...large];
  for (const [seed, size] of sizes.entries()) {
    const [a, b] = draw(size, generator(seed), seed);
    const { pairs, reliable } = await match(a, b, { soft: false });
    const sure = pairs.filter(({ confidence }) => confidence >= SURE).length;
    if (reliable || sure > 0) console.error(`${name}, draw ${seed}, ${size} items: reliable ${reliable}, ${sure} sure`);
    all.push({ size, reliable, sure });
  }
  printFamily(name, all.slice(-sizes.length));
}
printFamily('All', all);
