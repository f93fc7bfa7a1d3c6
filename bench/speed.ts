// Speed and memory, as Markdown. docs/results.md describes the tables.
import { Command } from 'commander';
import { pattern } from './lib/arguments.js';
import { dataFolder } from './lib/data.js';
import { describeMachine } from './lib/machine.js';
import { printJobs, type Row } from './lib/table.js';
import { FOLDERS, openInputs } from './speed/inputs.js';
import { GROWTH_ROWS, PEER_ROWS } from './speed/rows.js';
import type { Run } from './speed/runs.js';

const NAMES = [PEER_ROWS, GROWTH_ROWS].flatMap(Object.keys);

const command = new Command('npm run bench:speed --')
  .argument('<data folder>', `holds ${FOLDERS.join(', ')}`)
  .option('--only <regex>', `run the rows that match: ${NAMES.join(', ')}`, pattern, /(?:)/)
  .option('--no-peers', 'run no Python')
  .showHelpAfterError()
  .parse();
const { only, peers } = command.opts<{ only: RegExp; peers: boolean }>();
if (!NAMES.some((name) => only.test(name))) command.error('No row matches.');
const inputs = openInputs(dataFolder(command.args[0], FOLDERS));

/** Three significant digits are more than a timing can vouch for. */
const rounded = (value: number) => value.toLocaleString('en', { maximumSignificantDigits: 3 });
const megabytes = (run: Run) => rounded(run.peakBytes / 1e6);
const cellsOf = (run: Run): Row => ({
  Work: run.name,
  Result: run.result,
  Seconds: rounded(run.seconds),
  MB: megabytes(run),
});

await printJobs(PEER_ROWS, only, async (row) => {
  const [ours, runPeer] = await row(inputs);
  if (!peers) return cellsOf(ours);
  const peer = runPeer();
  return {
    ...cellsOf(ours),
    Peer: peer.name,
    'Its result': peer.result,
    'Its MB': megabytes(peer),
    'Its time over ours': rounded(peer.seconds / ours.seconds),
  };
});
await printJobs(GROWTH_ROWS, only, (row) => {
  const [run, other] = row(inputs);
  return { ...cellsOf(run), Against: other.name, 'Times as long': rounded(run.seconds / other.seconds) };
});
console.log(`\n${describeMachine()}`);
