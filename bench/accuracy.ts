// The accuracy and honesty of the default method. Progress goes to standard error, and Markdown to standard output.
import { Command, Option } from 'commander';
import { type Case, drawsOf, progressLine, runCase } from './accuracy/case.js';
import { CORPORA, openCorpora } from './accuracy/corpora.js';
import { writePage } from './accuracy/page.js';
import { compareWithReleased, releasedSolver } from './accuracy/released.js';
import { caseName, DRAWS, variantsOf } from './accuracy/row.js';
import { accuracyRows } from './accuracy/rows.js';
import { solverOf } from './accuracy/solve.js';
import { printReport } from './accuracy/tables.js';
import { pattern, positiveInteger } from './lib/arguments.js';
import { loadCore } from './lib/core.js';
import { dataFolder } from './lib/data.js';
import { reportTargets } from './lib/targets.js';

const command = new Command('npm run bench:accuracy --')
  .argument('<data folder>', `holds ${CORPORA.join(', ')}`)
  .option('--only <regex>', 'run only the cases that match', pattern, /(?:)/)
  .option('--seeds <count>', 'the most draws of a case', positiveInteger, Infinity)
  .option('--released', 'compare each case with the released commit')
  .addOption(new Option('--write', 'update docs/accuracy.md and its figure').conflicts(['only', 'seeds']))
  .addHelpText('after', '\nIf CKS_CORE names a folder with core.js and core.wasm, that core runs, in this process.')
  .showHelpAfterError()
  .parse();
const { only, seeds, released, write } = command.opts<{
  only: RegExp;
  seeds: number;
  released?: boolean;
  write?: boolean;
}>();

const rows = accuracyRows(openCorpora(dataFolder(command.args[0], CORPORA)));
const { match } = await (process.env.CKS_CORE ? loadCore() : import('convex-kernelized-sorting'));
const solveAsReleased = released && (await releasedSolver());

const cases: Case[] = [];
const releasedCases: Case[] = [];
for (const row of rows) {
  const variants = variantsOf(row).filter((variant) => only.test(caseName(row, variant)));
  if (variants.length === 0) continue;
  const draws = await drawsOf(row, Math.min(row.draws ?? DRAWS.whole, seeds));
  for (const variant of variants) {
    const finished = await runCase(row, variant, draws, solverOf(match));
    console.error(progressLine(finished));
    cases.push(finished);
    if (solveAsReleased) releasedCases.push(await runCase(row, variant, draws, solveAsReleased));
  }
}
if (cases.length === 0) {
  const names = rows.map((row) => row.name).join('\n');
  command.error(`No case matches. A case is one of these, alone or followed by " +hints" or " as kernel":\n${names}`);
}
const targets = printReport(cases);
if (released) targets.push(...compareWithReleased(cases, releasedCases));
if (targets.length > 0) reportTargets(targets);
if (write) writePage(cases, targets);
