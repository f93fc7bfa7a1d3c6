// Real jobs beside the simple tool for each, which docs/jobs.md describes. Progress goes to standard error.
import { Command, Option } from 'commander';
import { type Context, LARGEST, type Line, TABLES } from './jobs/lines.js';
import { JOB_CORPORA } from './jobs/list.js';
import { openMatch } from './jobs/ours.js';
import { pattern, positiveInteger } from './lib/arguments.js';
import { dataFolder } from './lib/data.js';
import { writeSection } from './lib/docs.js';
import { describeMachine } from './lib/machine.js';
import { formatTable, printTable, type Row } from './lib/table.js';

const command = new Command('npm run bench:jobs --')
  .argument('<data folder>', `holds ${JOB_CORPORA.join(' and ')}`)
  .option('--only <regex>', 'run the jobs, or the table (accuracy, speed), that match', pattern, /(?:)/)
  .option('--items <count>', 'cut the generated sets to this size, for a trial', positiveInteger, LARGEST.records)
  .option('--no-peers', 'leave out the Python peers, and the targets that rest on them')
  .addOption(new Option('--write', 'put each table that ran whole into docs/jobs.md').conflicts(['items', 'peers']))
  .showHelpAfterError()
  .parse();
const { only, write, ...settings } = command.opts<{ only: RegExp; write?: boolean; peers: boolean; items: number }>();
if (settings.items < 100) command.error('--items takes 100 or more.');

const chosen = Object.entries(TABLES)
  .map(([table, all]) => ({ table, all, lines: all.filter(({ name }) => only.test(name) || only.test(table)) }))
  .filter(({ lines }) => lines.length > 0);
if (chosen.length === 0) command.error('No job matches.');

const context: Context = { ...settings, data: dataFolder(command.args[0], JOB_CORPORA), match: await openMatch() };

/** A failure costs only its own line. */
async function measure({ name, run }: Line): Promise<Row[]> {
  try {
    const { cells, targets } = await run(context);
    const met = targets.every((target) => target.met);
    if (!met) process.exitCode = 1;
    const wanted = targets.map((target) => `${target.measure} ${target.wanted}`).join('; ');
    const row = { Job: name, ...cells, Target: wanted, Met: wanted && met };
    console.error(Object.values(row).join(' | '));
    return [row];
  } catch (error) {
    console.error(`${name} | FAILED: ${(error as Error).message}`);
    process.exitCode = 1;
    return [];
  }
}

for (const { table, all, lines } of chosen) {
  const rows: Row[] = [];
  for (const line of lines) rows.push(...(await measure(line)));
  if (rows.length > 0) printTable(table, rows);
  if (!write) continue;
  if (rows.length === all.length) writeSection('jobs.md', table, `${formatTable(rows)}\n\n${describeMachine()}`);
  else console.error(`The ${table} table did not run whole, so it was not written.`);
}
