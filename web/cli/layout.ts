import { Command, InvalidArgumentError, Option } from 'commander';
import { CksError } from '../common/error.js';
import type { ReadOptions } from '../files/index.js';
import { writeCsv } from '../files/pairs/write-csv.js';
import { type LayoutOptions, layout } from '../index.js';
import { columnOption, kindOption, readInput, seedOption, splitOption, threadsOption } from './inputs.js';
import { printable, showProgress, tell } from './terminal.js';

interface Flags
  extends Pick<ReadOptions, 'as' | 'split' | 'column'>,
    Pick<LayoutOptions, 'method' | 'seed' | 'threads'> {
  grid?: { rows: number; cols: number };
  json?: boolean;
}

const METHODS: NonNullable<Flags['method']>[] = ['auto', 'cks', 'ks'];

const JSON_FORMAT = { format: 'cks-layout', version: 1 };

const EXAMPLES = `
Examples:
  cks layout photos/ > layout.csv
  cks layout photos.zip --grid 16x20 --seed 1
  cks layout titles.txt --split line --json`;

export function layoutCommand(): Command {
  return new Command('layout')
    .summary('arrange one set on a grid, with similar items near each other')
    .description('Gives each item a cell of a grid, and prints CSV with the header name,x,y: column and row, from 0.')
    .argument('<SET>', 'a folder, a .zip, or a file that holds many items')
    .optionsGroup('Reading:')
    .addOption(kindOption('--as', 'what the set holds, if not what it seems to'))
    .addOption(splitOption())
    .addOption(columnOption())
    .optionsGroup('Arranging:')
    .option('--grid <ROWSxCOLS>', 'the size of the grid, such as 16x20; default near-square', parseGrid)
    .addOption(new Option('--method <name>', 'how to arrange; default auto').choices(METHODS))
    .addOption(seedOption())
    .addOption(threadsOption())
    .optionsGroup('Output:')
    .option('--json', 'print JSON')
    .addHelpText('after', EXAMPLES)
    .action(run);
}

function parseGrid(text: string): Flags['grid'] {
  const [, rows, cols] = /^([1-9]\d*) *[x×] *([1-9]\d*)$/i.exec(text) ?? [];
  if (!rows) throw new InvalidArgumentError('It must be the numbers of rows and columns, such as 16x20.');
  return { rows: Number(rows), cols: Number(cols) };
}

async function run(path: string, { as, split, column, grid, json, ...solver }: Flags): Promise<void> {
  const { set, names } = await readInput(path, { as, split, column });
  if (names.length === 1 && 'documents' in set && !split) {
    tell('warning: The set is a single document. To lay out its parts, add --split line or --split paragraph.');
  }

  const { positions } = await layout(set, grid, { ...solver, onProgress: showProgress }).catch(callTargetGrid);

  const shown = process.stdout.isTTY ? names.map(printable) : names;
  const places = positions.map(([x, y], item) => ({ name: shown[item], x, y }));
  process.stdout.write(
    json
      ? `${JSON.stringify({ ...JSON_FORMAT, positions: places }, null, 2)}\n`
      : await writeCsv([['name', 'x', 'y'], ...places.map(({ name, x, y }) => [name, String(x), String(y)])]),
  );
}

/** The library's `target` is the command's `--grid`. */
function callTargetGrid(error: unknown): never {
  throw error instanceof CksError ? new CksError(error.code, error.message.replace(/(the )?target/g, '--grid')) : error;
}
