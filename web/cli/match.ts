import { Command, Option } from 'commander';
import { LIMITS } from '../common/limits.js';
import { type MatchOptions, type MatchResult, match } from '../index.js';
import { chooseGlossaryOutput, readGlossaryFile } from './glossary.js';
import { confidenceOption, countOption, numberOption, readBoth, seedOption, threadsOption } from './inputs.js';
import { readKnown } from './known.js';
import { chooseDestination, type OutputFlags, outputOption } from './output.js';
import {
  checkFormat,
  checkLanguages,
  chooseJoin,
  type Languages,
  PAIR_FORMATS,
  warnOfFragileCells,
} from './pair-formats.js';
import { addReadingFlags, takeReadings } from './reading-flags.js';
import { counted, showProgress, tell } from './terminal.js';
import { reword } from './wording.js';

interface Flags
  extends OutputFlags,
    Languages,
    Pick<MatchOptions, 'method' | 'pairing' | 'minConfidence' | 'tolerance' | 'maxIterations' | 'seed' | 'threads'> {
  hints: boolean;
  known?: string;
  glossary?: string;
  glossaryOut?: string;
}

const SIDES = ['A', 'B'];
const UNRELIABLE_STATUS = 2;

/** Every other method has a limit, so a new one appears here by itself. */
const METHODS = ['auto', ...Object.keys(LIMITS.items)];

const PAIRINGS: NonNullable<Flags['pairing']>[] = ['one-to-one', 'many-to-one', 'one-to-many'];

const EXAMPLES = `
Examples:
  cks match shop.csv supplier.csv -o joined.xlsx
  cks match english/ german/ -o pairs.csv
  cks match english/ german/ --known checked.csv --min-confidence 0.9
  cks match en/ de/ -o memory.tmx --language-a en --language-b de --glossary-out terms.csv
  cks match left.txt right.txt --split line --json
  cks match offers.csv catalogue.csv --pairing many-to-one
  cks match shop.xlsx feed.csv --sheet-a Prices --id-column-b sku --encoding windows-1252
  cks match edges-1.csv edges-2.csv --directed

Exit status: 0 for a reliable result, 2 for an unreliable one, 1 for a refusal or a failed write.`;

export function matchCommand(): Command {
  const command = new Command('match')
    .summary('pair the items of two folders or files')
    .description('Pairs the items of A with those of B, and prints CSV with the header a,b,confidence.')
    .argument('<A>', 'a folder, a .zip, or a file that holds many items')
    .argument('<B>', 'the same, for the other set');
  return addReadingFlags(command, SIDES)
    .optionsGroup('Matching:')
    .addOption(
      new Option('--pairing <kind>', 'many-to-one lets items of A share one of B; default one-to-one').choices(
        PAIRINGS,
      ),
    )
    .option('--known <file>', "a table of pairs to keep, as CSV, JSON or .xlsx, or the demo's saved decisions")
    .option('--glossary <file>', 'a table of terms that correspond, those of A first')
    .addOption(new Option('--method <name>', 'how to match; default auto').choices(METHODS))
    .option('--no-hints', 'use only the structure within each set')
    .addOption(
      confidenceOption(
        'leave less certain pairs unmatched, or with 0 pair all that can be; default: leave out what likely has no partner',
      ),
    )
    .addOption(numberOption('--tolerance <gap>', 'where method cks stops; default 0.01', 'above 0', (gap) => gap > 0))
    .addOption(countOption('--max-iterations <n>', 'the most iterations to run'))
    .addOption(seedOption())
    .addOption(threadsOption())
    .optionsGroup('Output:')
    .addOption(outputOption(PAIR_FORMATS))
    .option('--json', "print JSON, with the solver's report")
    .option('--language-a <code>', 'for .tmx: the language of A, such as en')
    .option('--language-b <code>', 'for .tmx: the language of B')
    .option('--glossary-out <file>', 'also write the terms that the match learned, as CSV')
    .addHelpText('after', EXAMPLES)
    .action(run);
}

async function run(pathA: string, pathB: string, flags: Flags): Promise<void> {
  const { readings, rest } = takeReadings(flags, SIDES);
  const { hints, known: knownPath, output, json, glossary, glossaryOut, languageA, languageB, ...solver } = rest;
  const inputs = [pathA, pathB, glossary ?? [], knownPath ?? []].flat();
  const destination = await chooseDestination({ output, json }, PAIR_FORMATS, inputs);
  const languages = { languageA, languageB };
  checkLanguages(destination.format, languages);
  const learned = glossaryOut === undefined ? undefined : await chooseGlossaryOutput(glossaryOut, output, inputs);
  const terms = glossary === undefined ? undefined : await readGlossaryFile(glossary);
  if (destination.format === 'tmx') for (const { options } of readings) options.as ??= 'documents';
  const [a, b] = await readBoth([pathA, pathB], readings);
  if ('graph' in a.set && 'graph' in b.set && a.set.graph.directed !== b.set.graph.directed) {
    tell('warning: Only one graph was read as directed. Add --directed or --no-directed.');
  }
  const names = { a: a.names, b: b.names };
  if (names.a.length === 1 && names.b.length === 1 && 'documents' in a.set && !readings[0].options.split) {
    tell('warning: Each set is a single document. To match their parts, add --split line or --split paragraph.');
  }
  const decisions =
    knownPath === undefined
      ? undefined
      : await readKnown(knownPath, names, { pairing: solver.pairing, columns: { a: a.columns, b: b.columns } });
  const toFile = output !== undefined && output !== '-';
  const job = {
    names: { a: destination.shown(names.a), b: destination.shown(names.b) },
    sets: { a: a.set, b: b.set },
    languages,
    join: chooseJoin(a, b, toFile),
  };
  await checkFormat(destination.format, job);
  learned?.check(job.sets);

  const result = await match(a.set, b.set, {
    ...solver,
    unmatched: solver.minConfidence === undefined ? 'likely' : 'fewest',
    ...decisions,
    glossary: terms,
    hints: hints ? undefined : false,
    soft: false,
    onProgress: showProgress,
  }).catch(reword({ sets: { a: { path: pathA, names: names.a }, b: { path: pathB, names: names.b } } }));

  // A table of guesses can still be looked through, but a translation memory or a glossary would be taken on trust.
  const isWritten = result.reliable || destination.format !== 'tmx';
  if (isWritten) await destination.write({ ...job, result });
  summarise(result);
  if (toFile && destination.format === 'csv') warnOfFragileCells(job);
  if (result.reliable) return learned?.write({ ...job, result }, solver.threads);
  const couldPairMore = result.unmatchedA.length > 0 && result.unmatchedB.length > 0;
  if (isWritten && couldPairMore) tell('To see the best guess for every item, add --min-confidence 0.');
  if ([a, b].every(({ tables }) => /^_?id$/i.test(tables?.[0].idColumn ?? '')) && !readings[0].options.columns) {
    tell('The column "id" was not matched on. If both tables use the same ids, name it in --columns.');
  }
  for (const path of [isWritten ? undefined : output, glossaryOut]) {
    if (path) tell(`warning: ${path} was not written, because the result is not reliable.`);
  }
  process.exitCode = UNRELIABLE_STATUS;
}

function summarise({ pairs, unmatchedA, unmatchedB, report }: MatchResult): void {
  const unsure = pairs.filter(({ confidence }) => confidence < 0.5).length;
  const unmatched = `${unmatchedA.length} of A and ${unmatchedB.length} of B unmatched`;
  const hints = report.hintsUsed ? 'hints used' : 'no hints used';
  tell(`${counted(pairs.length, 'pair')}, ${unsure} with confidence below 0.5; ${unmatched}; ${hints}`);
  const evidence = report.evidence.map(({ name, weight }) => `${name} (${weight.toPrecision(2)})`);
  if (evidence.length > 0) tell(`evidence: ${evidence.join(', ')}`);
  if (report.overlap !== undefined) tell(`overlap: about ${counted(Math.round(report.overlap), 'true pair')}`);
  for (const { message } of report.warnings) tell(`warning: ${message}`);
}
