// Speed and memory beside the peers, as a Markdown table. Each row is printed as it ends.
import { Command } from 'commander';
import { pattern } from './lib/arguments.js';
import { dataFolder } from './lib/data.js';
import { describeMachine } from './lib/machine.js';
import { FOLDERS, openInputs } from './speed/inputs.js';
import { ROWS } from './speed/rows.js';
import type { Run } from './speed/runs.js';

const MEASURES = ['Result', 'Seconds', 'Peak MB'];
const HEADINGS = ['Row', 'Ours', ...MEASURES, 'Against', ...MEASURES, 'Its time over ours'];

/** Three significant digits are more than a timing can vouch for. */
const rounded = (value: number) => value.toLocaleString('en', { maximumSignificantDigits: 3 });
const cellsOf = (run: Run) => [run.name, run.result, rounded(run.seconds), rounded(run.peakBytes / 1e6)];
const printRow = (cells: string[]) => console.log(`| ${cells.join(' | ')} |`);

const command = new Command('npm run bench:speed --')
  .argument('<data folder>', `holds ${FOLDERS.join(', ')}`)
  .option('--only <regex>', `run the rows that match: ${Object.keys(ROWS).join(', ')}`, pattern)
  .showHelpAfterError()
  .parse();
const names = Object.keys(ROWS).filter((name) => command.opts<{ only?: RegExp }>().only?.test(name) ?? true);
if (names.length === 0) command.error('No row matches.');
const inputs = openInputs(dataFolder(command.args[0], FOLDERS));

printRow(HEADINGS);
printRow(HEADINGS.map(() => '---'));
for (const name of names) {
  try {
    const [ours, other] = await ROWS[name](inputs);
    printRow([name, ...cellsOf(ours), ...cellsOf(other), rounded(other.seconds / ours.seconds)]);
  } catch (error) {
    // The other rows may be worth many minutes.
    console.error(`${name} failed: ${(error as Error).message}`);
    process.exitCode = 1;
  }
}
console.log(`\n${describeMachine()}`);
