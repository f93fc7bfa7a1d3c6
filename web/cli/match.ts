import { Command, Option } from 'commander';
import { LIMITS } from '../common/limits.js';
import { formatPairs, type ReadOptions } from '../files/index.js';
import { type MatchOptions, type MatchResult, match } from '../index.js';
import {
  columnOption,
  countOption,
  kindOption,
  numberOption,
  readInput,
  seedOption,
  splitOption,
  threadsOption,
} from './inputs.js';
import { readKnown } from './known.js';
import { counted, printable, showProgress, tell } from './terminal.js';

interface Flags
  extends Pick<ReadOptions, 'as' | 'split' | 'column'>,
    Pick<MatchOptions, 'method' | 'minConfidence' | 'tolerance' | 'maxIterations' | 'seed' | 'threads'> {
  asA?: ReadOptions['as'];
  asB?: ReadOptions['as'];
  hints: boolean;
  known?: string;
  json?: boolean;
}

/** Every other method has a limit, so a new one appears here by itself. */
const METHODS = ['auto', ...Object.keys(LIMITS.items)];

const EXAMPLES = `
Examples:
  cks match english/ german/ > pairs.csv
  cks match english/ german/ --known checked.csv --min-confidence 0.5
  cks match left.txt right.txt --split line --json`;

export function matchCommand(): Command {
  return new Command('match')
    .summary('pair the items of two folders or files')
    .description('Pairs the items of A with those of B, and prints CSV with the header a,b,confidence.')
    .argument('<A>', 'a folder, a .zip, or a file that holds many items')
    .argument('<B>', 'the same, for the other set')
    .optionsGroup('Reading:')
    .addOption(kindOption('--as', 'what both sets hold, if not what they seem to'))
    .addOption(kindOption('--as-a', 'the same, for A alone'))
    .addOption(kindOption('--as-b', 'the same, for B alone'))
    .addOption(splitOption())
    .addOption(columnOption())
    .optionsGroup('Matching:')
    .option('--known <file>', "a table of pairs to keep, as CSV or JSON, or the demo's saved decisions")
    .addOption(new Option('--method <name>', 'how to match; default auto').choices(METHODS))
    .option('--no-hints', 'use only the structure within each set')
    .addOption(
      numberOption(
        '--min-confidence <p>',
        'leave less certain pairs unmatched',
        'from 0 to 1',
        (p) => p >= 0 && p <= 1,
      ),
    )
    .addOption(numberOption('--tolerance <gap>', 'where method cks stops; default 0.01', 'above 0', (gap) => gap > 0))
    .addOption(countOption('--max-iterations <n>', 'the most iterations to run'))
    .addOption(seedOption())
    .addOption(threadsOption())
    .optionsGroup('Output:')
    .option('--json', "print JSON, with the solver's report")
    .addHelpText('after', EXAMPLES)
    .action(run);
}

async function run(pathA: string, pathB: string, flags: Flags): Promise<void> {
  const { as, asA, asB, split, column, hints, known: knownPath, json, ...solver } = flags;
  const [readingA, readingB] = shareTextOptions([asA ?? as, asB ?? as], { split, column });
  const a = await readInput(pathA, readingA);
  const b = await readInput(pathB, readingB);
  const names = { a: a.names, b: b.names };
  if (names.a.length === 1 && names.b.length === 1 && 'documents' in a.set && !split) {
    tell('warning: Each set is a single document. To match their parts, add --split line or --split paragraph.');
  }
  const decisions = knownPath === undefined ? undefined : await readKnown(knownPath, names);

  const result = await match(a.set, b.set, {
    ...solver,
    ...decisions,
    hints: hints ? undefined : false,
    soft: false,
    onProgress: showProgress,
  });

  const shown = process.stdout.isTTY ? { a: names.a.map(printable), b: names.b.map(printable) } : names;
  process.stdout.write(await formatPairs(result, shown, { format: json ? 'json' : 'csv' }));
  summarise(result);
}

/** The options for text go to the sides that may hold it. If neither may, both get them, and `readSet` refuses. */
function shareTextOptions(kinds: Flags['as'][], forText: Pick<Flags, 'split' | 'column'>): ReadOptions[] {
  const mayBeText = (kind: Flags['as']) => (kind ?? 'documents') === 'documents';
  return kinds.map((as) => (mayBeText(as) || !kinds.some(mayBeText) ? { as, ...forText } : { as }));
}

function summarise({ pairs, unmatchedA, unmatchedB, report }: MatchResult): void {
  const unsure = pairs.filter(({ confidence }) => confidence < 0.5).length;
  const unmatched = `${unmatchedA.length} of A and ${unmatchedB.length} of B unmatched`;
  const hints = report.hintsUsed ? 'hints used' : 'no hints used';
  tell(`${counted(pairs.length, 'pair')}, ${unsure} with confidence below 0.5; ${unmatched}; ${hints}`);
  for (const { message } of report.warnings) tell(`warning: ${message}`);
}
