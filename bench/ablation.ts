// Switches each stage of the default method off in turn. Progress goes to standard error, Markdown to standard output.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { range } from 'd3-array';
import type { Ablated } from './ablation/judge.js';
import { ablationRows } from './ablation/rows.js';
import { printAblation } from './ablation/tables.js';
import type { Request } from './ablation/worker.js';
import { CORPORA } from './accuracy/corpora.js';
import { caseName, variantsOf } from './accuracy/row.js';
import { JOB_CORPORA } from './jobs/list.js';
import { pattern, positiveInteger } from './lib/arguments.js';
import { loadCore } from './lib/core.js';
import { dataFolder } from './lib/data.js';

const NEEDED = [...new Set([...CORPORA, ...JOB_CORPORA])];

const command = new Command('npm run bench:ablation --')
  .argument('<data folder>', `holds ${NEEDED.join(', ')}`)
  .option('--only <regex>', 'switch off only the stages that match', pattern, /(?:)/)
  .option('--cases <regex>', 'run only the cases that match', pattern, /(?:)/)
  .option('--seeds <count>', 'the draws of each case', positiveInteger, 1)
  .option('--jobs <count>', 'the processes that share the work', positiveInteger, 2)
  .showHelpAfterError()
  .parse();
const options = command.opts<{ only: RegExp; cases: RegExp; seeds: number; jobs: number }>();
const data = dataFolder(command.args[0], NEEDED);

const { switches } = await loadCore();
if (!switches.stageNames) command.error('This core has no switches.');
const stages = switches.stageNames().filter((stage) => options.only.test(stage));
if (stages.length === 0) command.error(`No stage matches. The stages are: ${switches.stageNames().join(', ')}.`);

const requests = ablationRows(data).flatMap((row, index): Request[] => {
  const variants = variantsOf(row).filter((variant) => options.cases.test(caseName(row, variant)));
  return variants.length > 0 ? [{ data, row: index, variants, stages, seeds: options.seeds }] : [];
});
if (requests.length === 0) command.error('No case matches.');

function showProgress({ name, baseline, without }: Ablated): void {
  if ('failure' in baseline) {
    console.error(`${name} | FAILED with every stage on: ${baseline.failure}`);
    process.exitCode = 1;
    return;
  }
  console.error(`${name} | ${baseline.score} | ${baseline.seconds.toFixed(2)} s | ${Object.keys(without).join(', ')}`);
}

const answers: Ablated[][] = [];
/** Shared, so that each process takes the next row when it is free. */
const waiting = requests.entries();

async function work(): Promise<void> {
  // With no quick first compiler, the baseline runs the same machine code as the runs after it.
  const execArgv = [...process.execArgv, '--no-liftoff'];
  const child = fork(fileURLToPath(new URL('ablation/worker.ts', import.meta.url)), {
    execArgv,
    serialization: 'advanced',
    stdio: ['ignore', process.stderr, 'inherit', 'ipc'],
  });
  child.on('exit', (code, signal) => code === 0 || command.error(`A process ended with ${signal ?? code}.`));
  await once(child, 'message');
  for (const [index, request] of waiting) {
    child.send(request);
    [answers[index]] = await once(child, 'message');
    answers[index].forEach(showProgress);
  }
  child.disconnect();
}

await Promise.all(range(Math.min(options.jobs, requests.length)).map(work));
printAblation(stages, answers.flat());
