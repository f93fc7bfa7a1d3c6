// Fits the confidence model and measures it. Progress goes to standard error, and Markdown to standard output.
import { Command, Option } from 'commander';
import { CORPORA } from './accuracy/corpora.js';
import { calibrationCases } from './calibration/cases.js';
import { drawDiagram } from './calibration/diagram.js';
import { leaveEachFamilyOut } from './calibration/folds.js';
import { writeHeader } from './calibration/header.js';
import { fitNetwork, rateWith } from './calibration/network.js';
import { isCached, loadOutcome } from './calibration/outcome.js';
import { writePage } from './calibration/page.js';
import { runCases } from './calibration/run.js';
import { tablesOf } from './calibration/tables.js';
import { JOB_CORPORA } from './jobs/list.js';
import { pattern, positiveInteger } from './lib/arguments.js';
import { dataFolder } from './lib/data.js';
import { printTable } from './lib/table.js';

const NEEDED = [...new Set([...CORPORA, ...JOB_CORPORA])];

interface Options {
  only?: RegExp;
  cached?: boolean;
  large?: boolean;
  fit?: boolean;
  write?: boolean;
  folds: boolean;
  jobs: number;
}

const command = new Command('npm run bench:calibration --')
  .argument('<data folder>', `holds ${NEEDED.join(', ')}`)
  .addOption(new Option('--only <regex>', 'only the cases that match').argParser(pattern).conflicts(['fit', 'write']))
  .option('--cached', 'run only the cases that build/calibration lacks')
  .option('--large', 'add unrelated sets of 1,000 and 5,000 items')
  .option('--fit', 'write cpp/confidence/fitted.h, and report on the new weights')
  .addOption(new Option('--write', 'update docs/calibration.md and its figure').conflicts('fit'))
  .addOption(new Option('--no-folds', 'skip the fits that leave a family out').conflicts('write'))
  .option('--jobs <count>', 'the processes that share the work', positiveInteger, 2)
  .addHelpText('after', '\nIf CKS_CORE names a folder with core.js and core.wasm, that core runs.')
  .showHelpAfterError()
  .parse();
const options = command.opts<Options>();
const data = dataFolder(command.args[0], NEEDED);

const cases = calibrationCases(data).filter(
  ({ name, large }) => (options.large || !large) && (options.only?.test(name) ?? true),
);
if (cases.length === 0) command.error('No case matches.');

const toRun = cases.map(({ name }) => name).filter((name) => !(options.cached && isCached(name)));
const failures = await runCases(data, toRun, options.jobs);
if (failures.length > 0) {
  console.error(`These cases failed, and are left out:\n${failures.join('\n')}`);
  process.exitCode = 1;
}
const outcomes = cases.filter(({ name }) => !failures.includes(name)).map(({ name }) => loadOutcome(name));

const fitting = outcomes.filter(({ reported }) => !reported);
const network = options.fit && fitNetwork(fitting);
if (network) writeHeader(network);

// The core that ran does not have the new weights yet.
const reported = outcomes.filter((one) => one.reported).map((one) => (network ? rateWith(network, one) : one));
const leftOut = options.folds ? leaveEachFamilyOut(fitting) : [];
const tables = tablesOf(reported, leftOut, outcomes);
for (const { title, rows } of tables) printTable(title, rows);
if (options.write && failures.length === 0) writePage(tables, drawDiagram(reported, leftOut));
